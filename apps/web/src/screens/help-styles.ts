import { type CSSResult, css } from 'lit';

export const helpStyles: CSSResult = css`
  .screen.help {
    --column: 50em;
  }
  .columns {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75em 1.25em;
  }
  .columns > * {
    flex: 1 1 15em;
    min-width: 0;
  }
  .rules {
    display: grid;
    gap: 0.625em;
    align-content: center;
  }
  figure,
  .means {
    margin: 0;
    padding: 0.75em;
    border: 1px solid var(--cell);
    border-radius: 0.875em;
  }
  figure {
    align-self: start;
  }
  .example {
    container: example / size;
    display: grid;
    place-items: center;
    height: clamp(8em, 26cqh, 14em);
    margin-bottom: 0.5em;
  }
  figcaption,
  .means {
    font-size: 0.875em;
  }
  .means h4 {
    margin: 0 0 0.4em;
    color: var(--accent);
  }
  .means dl {
    display: grid;
    grid-template-columns: fit-content(55%) 1fr;
    gap: 0.3em 0.75em;
    margin: 0;
    line-height: 1.25;
    overflow-wrap: normal;
  }
  .means dt {
    font-weight: 600;
  }
  .means dd {
    margin: 0;
  }
  .help .menu {
    justify-self: center;
    width: min(100%, 28em);
  }
  @media (pointer: coarse) {
    .by-touch {
      order: -1;
    }
  }
`;
