import { showTracks } from '@noggin/ingenious-pictures/dom';
import { type CSSResult, css } from 'lit';

/** Where the box is too small for the page's font, the table's own gets smaller. The layouts below measure in that. */
const scaler = css`
  .scaler {
    container: table / size;
    height: 100%;
    font-size: clamp(10px, min(100cqw / 21, 100cqh / (22 + 1.3 * var(--players))), 1em);
  }
  @container table (aspect-ratio >= 1.3) {
    .scaler {
      font-size: clamp(10px, min(100cqw / 33, 100cqh / (12 + var(--players))), 1em);
    }
  }
`;

/**
 * The board takes all that the other parts leave, and only below its least height does the frame scroll.
 * An open move list lies over the other parts, so that the board stays in sight.
 */
const tall = css`
  .table {
    display: grid;
    grid-template:
      "stage" minmax(min(12em, var(--noggin-board-height, 12em)), var(--noggin-board-height, 1fr))
      "seats" auto
      "turn" auto / minmax(0, 1fr);
    gap: 0.25em;
    place-content: start center;
    height: 100%;
  }
  .stage {
    grid-area: stage;
  }
  .table .seats {
    grid-area: seats;
    grid-template-columns: 1fr 1fr;
    font-size: 0.8125em;
  }
  .table .chips svg {
    width: 100%;
    max-height: 2.25em;
  }
  .table .tracks svg {
    width: 100%;
    max-height: min(10.5em, 100cqh / var(--players) - 2.6em);
  }
  .table .seat > small {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .turn {
    grid-area: turn;
  }
  .moves {
    grid-area: seats / seats / turn / turn;
    display: none;
  }
  .listing .moves {
    display: flex;
  }
  .listing :is(.seats, .turn) {
    visibility: hidden;
  }
  @container table (width >= 34em) and (aspect-ratio < 1.1) {
    .table {
      --tile-height: 3.5em;
      gap: 0.5em;
    }
    .table .seats {
      grid-template-columns: repeat(3, 1fr);
      gap: 0.5em;
      font-size: 0.9375em;
    }
    .table:is([data-players="2"], [data-players="4"]) .seats {
      grid-template-columns: 1fr 1fr;
    }
    .facts {
      height: 1.3em;
      font-size: 1em;
    }
  }
`;

const wide = css`
  @container table ((width >= 28em) and (aspect-ratio >= 1.3)) or (
    (width >= 44em) and (aspect-ratio >= 1.1)
  ) {
    .table {
      --height: min(100cqh, var(--noggin-board-height, 100cqh));
      grid-template:
        "stage seats" 1fr
        "stage turn" auto / minmax(0, var(--height)) minmax(19.5em, 1fr);
      column-gap: 0.5em;
      max-width: calc(var(--height) + 30em);
      margin: auto;
    }
    .stage {
      align-self: center;
      height: var(--height);
    }
    .table .seats {
      --rows: 3;
      align-content: start;
    }
    .table .chips svg {
      max-height: clamp(1em, (100cqh - 10.5em) / var(--rows) - 2.1em, 2.75em);
    }
    .table:is([data-players="2"], [data-players="3"]) .seats {
      --rows: var(--players);
      grid-template-columns: 1fr;
    }
  }
`;

/** The move list has a place of its own. */
const roomy = css`
  @container table (width >= 50em) and (height >= 30em) and (aspect-ratio >= 1.1) {
    .table {
      --tile-height: 3.25em;
      grid-template:
        "stage seats" auto
        "stage moves" minmax(0, 1fr)
        "stage turn" auto / minmax(0, calc(0.9 * var(--height))) minmax(22em, 1fr);
      gap: 0.5em 1em;
    }
    .table .seats {
      gap: 0.5em;
      font-size: 0.875em;
    }
    .table .seat {
      padding: 0.25em 0.5em 0.5em;
    }
    .table .moves {
      grid-area: moves;
      display: flex;
    }
    .listing :is(.seats, .turn) {
      visibility: visible;
    }
    [data-tool="moves"] {
      display: none;
    }
    .facts {
      font-size: 0.9375em;
    }
  }
`;

/** The seats have a column of their own, with full tracks if that is high enough for all. */
const widest = css`
  @container table (width >= 70em) and (height >= 30em) and (aspect-ratio >= 1.55) {
    .table {
      --tile-height: 3.75em;
      grid-template:
        "seats stage moves" minmax(0, 1fr)
        "seats stage turn" auto / minmax(17em, 21em) minmax(0, calc(0.9 * var(--height))) minmax(20em, 22em);
      max-width: none;
    }
    .table .seats {
      grid-template-columns: 1fr;
      align-content: center;
    }
    .hand {
      grid-template-columns: repeat(3, minmax(0, 1fr));
      grid-template-rows: repeat(2, var(--tile-height));
    }
  }
`;

/** Full tracks take the place of the compact scores where they cost the board little or nothing. */
const tracks = css`
  @container table (width >= 34em) and (height >= 52em) and (aspect-ratio < 1.1) {
    [data-players="2"] {
      ${showTracks}
    }
  }
  @container table (width >= 50em) and (height >= 40em) and (aspect-ratio >= 1.1) {
    [data-players="2"] {
      ${showTracks}
    }
  }
  @container table (width >= 70em) and (height >= 30em) and (aspect-ratio >= 1.55) {
    :is([data-players="2"], [data-players="3"]) {
      ${showTracks}
    }
  }
  @container table (width >= 70em) and (height >= 46em) and (aspect-ratio >= 1.55) {
    .table {
      ${showTracks}
    }
  }
`;

export const layoutStyles: CSSResult = css`${scaler}${tall}${wide}${roomy}${widest}${tracks}`;
