import { type CSSResult, css } from 'lit';

const board = css`
  .stage {
    container: stage / size;
    position: relative;
  }
  .board {
    height: 100%;
    border-radius: 0.75em;
    outline-offset: -3px;
    overflow: hidden;
    cursor: pointer;
    touch-action: pan-y;
    -webkit-user-select: none;
    user-select: none;
  }
  .board.zoomed {
    box-shadow: 0 0 0 1px var(--cell);
    touch-action: none;
  }
  .board svg {
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .tool {
    position: absolute;
    display: grid;
    place-items: center;
    width: min(2.75em, 16cqmin);
    height: min(2.75em, 16cqmin);
    min-width: 0;
    min-height: 0;
    padding: 0;
    border-radius: 50%;
  }
  .tool svg {
    width: 55%;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.1;
    stroke-linecap: round;
    stroke-linejoin: round;
    forced-color-adjust: auto;
  }
  .tool[aria-disabled="true"] {
    border-color: var(--cell);
    color: color-mix(in srgb, var(--muted) 50%, transparent);
    opacity: 1;
  }
  .tool[aria-expanded="true"] {
    border: 2px solid var(--accent);
    color: var(--accent);
  }
  [data-tool="zoomOut"] {
    inset: 0 auto auto 0;
  }
  [data-tool="zoomIn"] {
    inset: 0 0 auto auto;
  }
  [data-tool="moves"] {
    inset: auto auto 0 0;
  }
  [data-tool="replay"] {
    inset: auto 0 0 auto;
  }
  @container stage (width >= 30em) and (height >= 30em) {
    [data-tool="zoomOut"] {
      inset: 0 3em auto auto;
    }
  }
`;

const turn = css`
  .turn {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3125em;
  }
  .facts {
    display: flex;
    gap: 0.75em;
    align-items: center;
    justify-content: space-between;
    height: 2.2em;
    padding: 0 0.25em;
    font-size: 0.8125em;
    line-height: 1.1;
  }
  .facts span {
    max-height: 100%;
    overflow: hidden;
  }
  .facts small {
    flex: none;
    font-size: 1em;
  }
  .hand {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    grid-template-rows: var(--tile-height, 2.75em);
    gap: 0.25em;
  }
  .hand button {
    position: relative;
    padding: 0.125em;
    border: 0;
    border-radius: 0.625em;
    background: var(--raised);
    box-shadow: 0 0 0 1px var(--cell);
    cursor: grab;
    touch-action: none;
  }
  .hand [aria-pressed="true"] {
    background: color-mix(in srgb, var(--accent) 18%, var(--raised));
    box-shadow: 0 0 0 2px var(--accent);
  }
  .hand small {
    position: absolute;
    inset: auto 0 0;
    font-size: 0.6875em;
    line-height: 1.1;
  }
  .piece,
  .piece svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  .piece.loose {
    position: relative;
    z-index: 1;
    filter: drop-shadow(0 0.25em 0.25em #0006);
  }
  .buttons {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
    gap: 0.25em;
  }
  .buttons .button {
    min-width: 0;
    padding: 0;
    font-size: 0.875em;
  }
  @media (forced-colors: active) {
    .hand [aria-pressed="true"],
    .moves [aria-selected="true"] {
      outline: 2px solid;
    }
  }
`;

/** A reversed column scrolls from its end, so the newest move stays in view. */
const moves = css`
  .moves {
    contain: size;
    flex-direction: column;
    overflow: hidden;
    border-radius: 0.5em;
    background: var(--raised);
    box-shadow: 0 0 0 1px var(--cell);
    font-size: 0.875em;
  }
  .moves p {
    padding: 0.25em 0.75em;
    color: var(--muted);
    font-weight: 600;
  }
  [role="listbox"]:not([hidden]) {
    display: flex;
    flex-direction: column-reverse;
    overflow-y: auto;
    outline-offset: -3px;
  }
  [role="option"] {
    display: flex;
    gap: 0.5em;
    align-items: center;
    min-height: 2.15em;
    padding: 0 0.75em 0 0.25em;
    border-top: 1px solid var(--cell);
    cursor: default;
  }
  .moves [aria-selected="true"] {
    background: color-mix(in srgb, var(--accent) 18%, var(--raised));
  }
  .moves small {
    flex: 0 0 2.2em;
    text-align: end;
  }
  .moves bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .moves .piece {
    flex: 0 0 3.2em;
    height: 1.8em;
  }
  @media (hover: none) {
    [role="option"] {
      min-height: 2.6em;
    }
  }
`;

/** A small final board shrinks to the room that the standings leave. A large one would be unreadable, so it scrolls. */
const otherScreens = css`
  .art svg {
    height: 6.5em;
    margin: auto;
  }
  .worked svg {
    width: 100cqw;
    height: 100cqh;
    -webkit-mask-image: linear-gradient(90deg, transparent, #000 15% 85%, transparent);
    mask-image: linear-gradient(90deg, transparent, #000 15% 85%, transparent);
  }
  .final-score {
    max-width: 13.5em;
    margin-top: 0.125em;
  }
  .final > svg {
    width: 100%;
    max-height: min(26em, var(--noggin-board-height, 26em));
  }
  .fitted {
    flex: 0 1 auto;
    display: flex;
    flex-direction: column;
    min-height: 7em;
  }
  .fitted > svg {
    min-height: 0;
  }
`;

/** How the parts look. Where they go is in `layoutStyles`. */
export const styles: CSSResult = css`${board}${turn}${moves}${otherScreens}`;
