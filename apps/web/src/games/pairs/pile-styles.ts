import { type CSSResult, css } from 'lit';

/**
 * A pile on the table shows its top card, and only a screen reader gets the list. A narrow pile hides its stack, which
 * keeps a place for cards to fly to.
 */
export const pileStyles: CSSResult = css`
  .pile {
    position: relative;
    display: grid;
    grid-template:
      "stack name" auto
      "stack count" auto / auto minmax(0, 1fr);
    container: pile / inline-size;
    align-content: center;
    padding: 0 0.4em;
    border: 1px solid var(--cell);
    border-radius: 0.7em;
    background: var(--raised);
    line-height: 1.2;
  }
  .pile[aria-current="true"] {
    border-color: var(--accent);
    outline: 3px solid var(--accent);
    outline-offset: -3px;
    background: color-mix(in srgb, var(--accent) 12%, var(--raised));
  }
  .pile > b,
  .pile > small {
    overflow: hidden;
    font-size: 0.8125em;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .pile > b {
    grid-area: name;
    align-self: end;
  }
  .pile > small {
    grid-area: count;
  }
  .stack {
    grid-area: stack;
    position: relative;
    align-self: center;
    width: 1.625em;
    height: 1.625em;
    margin: 4px 0.375em 0 0;
    border: 2px dashed var(--cell);
    border-radius: 0.35em;
  }
  .stack .card {
    box-shadow: none;
    translate: 0 calc(var(--level) * -2px);
  }
  .stack .word {
    position: absolute;
    inset: 0;
    margin: auto;
    width: 60%;
    height: 40%;
    border-block: 2px solid #999;
    font-size: 0;
  }
  .won {
    grid-column: 1 / -1;
    display: flex;
    flex-wrap: wrap;
    gap: 0.15em 0.25em;
    margin-top: 0.4em;
  }
  .won > svg,
  .won > img {
    width: 1.4em;
    height: 1.4em;
    object-fit: contain;
  }
  .won .word {
    padding: 0.1em 0.4em;
    border-radius: 0.4em;
    background: var(--cell);
    font-size: 0.8em;
  }
  .piles .won {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  @container pile (width < 7em) {
    .stack {
      visibility: hidden;
      margin-right: -1.625em;
    }
  }
  @container pile (width >= 9em) {
    .pile > b,
    .pile > small {
      font-size: 0.9375em;
    }
    .stack {
      font-size: 1.125em;
    }
  }
  @container table (width >= 42em) and (height >= 30em) {
    .stack {
      font-size: 1.5em;
    }
  }
  .final-piles {
    display: grid;
    gap: 0.5em;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 10em), 1fr));
  }
  .final-piles .pile {
    align-content: start;
    padding: 0.5em;
  }
`;
