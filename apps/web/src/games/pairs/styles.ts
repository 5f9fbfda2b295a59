import { type CSSResult, css } from 'lit';
import { cardStyles } from './card-styles.ts';
import { pileStyles } from './pile-styles.ts';

/**
 * The piles are under the cards or, in a wide table, beside them. They and the key labels take a fixed part of the
 * table. `.room` is an empty box with the size of the rest, which `Arrangement` measures.
 */
const table = css`
  .table {
    --keys: 1.25em;
    --between: clamp(0.5em, 2.5cqmin, 1.5em);
    --pile-rows: var(--narrow-rows);
    --pile-columns: var(--narrow-columns);
    --pile-height: clamp(44px, 7cqh, 4em);
    --pile-gap: 0.25em;
    --beside: 0px;
    --beneath: calc(
      var(--pile-rows) *
      (var(--pile-height) + var(--pile-gap)) -
      var(--pile-gap) +
      var(--between)
    );
    position: relative;
    display: flex;
    flex-direction: column;
    justify-content: center;
    align-items: center;
    gap: var(--between);
    height: 100%;
  }
  .room {
    position: absolute;
    width: calc(100cqw - var(--beside) - var(--keys));
    height: calc(min(100cqh - var(--beneath), var(--noggin-board-height, 100cqh)) - var(--keys));
    visibility: hidden;
  }
  .play-area {
    display: grid;
    justify-items: end;
    gap: 0.5em;
  }
  .piles {
    flex: none;
    display: grid;
    grid-template-columns: repeat(var(--pile-columns), minmax(0, 14em));
    grid-auto-rows: var(--pile-height);
    justify-content: center;
    gap: var(--pile-gap);
    width: 100%;
  }
  .closer .button {
    width: 100%;
    height: 100%;
    min-height: 0;
    padding: 0 0.25em;
    font-size: 0.8em;
  }
  @media (hover: none) {
    .table {
      --keys: 0px;
    }
  }
  @container table (width >= 52em) {
    .table {
      --pile-rows: 1;
      --pile-columns: var(--slots);
    }
  }
  @container table (aspect-ratio > 1.25) {
    .table {
      --pile-width: clamp(7.5em, 19cqw, 15em);
      --beside: calc(var(--pile-width) + var(--between));
      --beneath: 0px;
      flex-direction: row;
    }
    .piles {
      grid-template-columns: 100%;
      grid-auto-rows: minmax(0, clamp(4em, 10cqh, 5em));
      align-content: center;
      width: var(--pile-width);
      height: 100%;
    }
    .piles .pile > small {
      white-space: normal;
    }
  }
`;

const board = css`
  .spread {
    display: grid;
    grid-template:
      ". columns" var(--keys)
      "rows cards" auto / var(--keys) auto;
    justify-self: center;
  }
  .cards,
  .cards > *,
  .keys-of-columns,
  .keys-of-rows {
    display: grid;
    grid-auto-columns: var(--width);
    grid-auto-rows: var(--height);
    gap: var(--gap);
  }
  .cards {
    grid-area: cards;
    grid-auto-columns: auto;
  }
  .keys-of-columns,
  .keys-of-rows {
    place-items: center;
    color: var(--muted);
    font-size: 0.75em;
    font-weight: 600;
    line-height: 1.3;
  }
  .keys-of-columns {
    grid-area: columns;
    grid-auto-flow: column;
    grid-auto-rows: auto;
    align-items: start;
  }
  .keys-of-rows {
    grid-area: rows;
    grid-auto-columns: auto;
    justify-items: start;
  }
  .for-keys > span {
    min-width: 1.3em;
    border-radius: 0.3em;
    text-align: center;
  }
  .for-keys > .typed {
    outline: 2px solid var(--accent);
    color: var(--ink);
  }
  .close-up {
    display: flex;
    gap: 0.5em;
  }
  .close-up .place {
    --width: 100%;
    --height: 4em;
    height: 100%;
    border-radius: 0.6em;
    perspective: none;
  }
  .close-up .label {
    inset: 0.2em 0.3em;
  }
`;

/** Nobody plays on a still, so its grid never turns, and the styles alone can size its cards. */
const still = css`
  .still .cards {
    --gap: clamp(2px, 1.5cqmin, 0.6em);
    --across: calc((100cqw - var(--beside) + var(--gap)) / var(--columns) - var(--gap));
    --down: calc((100cqh - var(--beneath) + var(--gap)) / var(--rows) - var(--gap));
    --width: min(var(--across), var(--down) * 1.3);
    --height: min(var(--down), var(--across) * 1.2);
    grid-auto-columns: var(--width);
  }
  .still .cards > .place {
    display: block;
  }
  .place > small {
    position: absolute;
    inset: -1px auto auto -1px;
    padding: 0 0.3em;
    border-radius: 0.45em 0;
    background: var(--raised);
    font-size: clamp(9px, var(--height) * 0.18, 0.875em);
    line-height: 1.2;
    white-space: nowrap;
  }
`;

export const styles: CSSResult = css`${cardStyles}${pileStyles}${table}${board}${still}`;
