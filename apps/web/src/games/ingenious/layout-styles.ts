import { showTracks } from '@noggin/ingenious-pictures/dom';
import { type CSSResult, css, unsafeCSS } from 'lit';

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
    grid-template-columns: repeat(var(--columns, 2), 1fr);
    font-size: 0.8125em;
  }
  .table .chips svg {
    width: 100%;
    max-height: 1.75em;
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
  @container table (height < 40em) {
    .table .seat {
      padding-block: 0 0.125em;
    }
    .table .who {
      line-height: 1.2;
    }
  }
  @container table (width >= 28em) and (aspect-ratio < 1.2) {
    .table:not([data-players="2"], [data-players="4"]) {
      --columns: 3;
    }
  }
  @container table (width >= 34em) and (height >= 48em) and (aspect-ratio < 1.2) {
    .table {
      --tile-height: 3.5em;
      gap: 0.5em;
    }
    .table .seats {
      gap: 0.5em;
      font-size: 0.9375em;
    }
    .facts {
      height: 1.3em;
      font-size: 1em;
    }
  }
`;

/** Puts the seats beside the board, in the tables that a selector picks. */
function seatsAside(selector: string): CSSResult {
  const table = unsafeCSS(selector);
  return css`
    ${table} {
      grid-template:
        "stage seats" minmax(min-content, var(--noggin-board-height, 1fr))
        "turn turn" auto / minmax(0, 1fr) max(10.5em, 24%);
    }
    ${table} .seats {
      --columns: 1;
      align-content: center;
      visibility: visible;
    }
    ${table} .moves {
      grid-area: turn;
    }
  `;
}

/** A box that is nearly square has room to spare beside the board. Three rows of seats make that pay off sooner. */
const square = css`
  @container table (0.87 <= aspect-ratio < 1.2) or ((width < 44em) and (1.2 <= aspect-ratio < 1.3)) {
    ${seatsAside('.table')}
  }
  @container table (width < 28em) and (0.79 <= aspect-ratio < 0.87) {
    ${seatsAside('.table:is([data-players="5"], [data-players="6"])')}
  }
`;

const wide = css`
  @container table ((width >= 28em) and (aspect-ratio >= 1.3)) or (
    (width >= 44em) and (aspect-ratio >= 1.2)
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
  @container table (width >= 50em) and (height >= 30em) and (aspect-ratio >= 1.2) {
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
        "seats stage turn" auto / minmax(17em, 1fr) minmax(0, calc(0.9 * var(--height))) minmax(20em, 1fr);
      max-width: calc(0.9 * var(--height) + 45em);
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
  @container table (width >= 34em) and (height >= 52em) and (aspect-ratio < 0.82) {
    [data-players="2"] {
      ${showTracks}
    }
  }
  @container table (width >= 50em) and (height >= 40em) and (aspect-ratio >= 1.2) {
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

export const layoutStyles: CSSResult = css`${scaler}${tall}${square}${wide}${roomy}${widest}${tracks}`;
