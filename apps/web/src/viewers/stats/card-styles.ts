import { type CSSResult, css } from 'lit';

export const cardStyles: CSSResult = css`
  .card-head {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em 0.75em;
    align-items: center;
    justify-content: space-between;
  }
  .card-head h2 {
    font-size: 1.35em;
  }
  .card-head select {
    max-width: min(100%, 14em);
    padding-inline: 0.5em;
  }
  .name {
    color: var(--muted);
  }
  .streak {
    display: flex;
    flex: 1 1 100%;
    flex-wrap: wrap;
    gap: 0.4em 0.3em;
    align-items: center;
    color: var(--muted);
  }
  .streak b {
    flex: 1;
    font-size: 0.875em;
  }
  .streak.alive {
    color: inherit;
  }
  .streak.alive .icon {
    fill: var(--tone);
    stroke: var(--tone);
  }
  .days {
    display: flex;
    flex-basis: 100%;
    gap: 0.2em;
  }
  .days i {
    flex: 1;
    height: 0.6em;
    border: 1px solid transparent;
    border-radius: 0.3em;
    background: var(--cell);
  }
  .days :last-child {
    border-color: var(--tone);
  }
  .days .finished {
    background: var(--tone);
    forced-color-adjust: none;
  }
  @container (width >= 44em) {
    .streak {
      flex: 0 1 18em;
      margin-left: auto;
    }
  }
`;
