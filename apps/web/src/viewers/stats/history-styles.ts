import { type CSSResult, css } from 'lit';

export const historyStyles: CSSResult = css`
  .pager {
    display: flex;
    gap: 0.25em;
    align-items: center;
    justify-content: center;
  }
  .pager small {
    flex: 0 1 16em;
    line-height: 1.2;
    text-align: center;
  }
  .pager .button {
    display: grid;
    flex: none;
    place-items: center;
    padding: 0;
  }
  .history {
    margin: 0;
    padding: 0.25em;
    border-radius: 1.1em;
    background: var(--raised);
    list-style: none;
  }
  .history li + li {
    border-top: 1px solid var(--cell);
  }
  .entry {
    position: relative;
    display: grid;
    grid-template:
      "title date open" auto
      "result result open" auto
      "players players open" auto
      "reason reason open" auto / minmax(0, 1fr) auto 1.25em;
    column-gap: 0.4em;
    align-items: center;
    width: 100%;
    min-height: 44px;
    padding: 0.6em 0.25em 0.6em 0.7em;
    border: 0;
    border-radius: 0.85em;
    outline-offset: -3px;
    background: none;
    line-height: 1.3;
    text-align: start;
  }
  .entry .title {
    grid-area: title;
  }
  .entry .result {
    grid-area: result;
  }
  .entry .players {
    grid-area: players;
  }
  .entry .date {
    grid-area: date;
    font-size: 0.8125em;
    font-variant-numeric: tabular-nums;
  }
  .entry .reason {
    grid-area: reason;
    font-size: 0.8125em;
    font-style: italic;
  }
  .entry .icon {
    grid-area: open;
    color: var(--accent);
  }
  @container (width >= 48em) {
    .entry {
      grid-template:
        "title result players date open" auto
        ". reason reason reason open" auto / minmax(0, 3fr) minmax(0, 4fr) minmax(0, 3fr) auto 1.25em;
      column-gap: 1em;
      padding: 0.75em 0.5em 0.75em 1em;
    }
  }
  @media (hover: hover) {
    button.entry:hover {
      background: color-mix(in srgb, var(--accent) 9%, transparent);
    }
  }
`;
