import { type CSSResult, css } from 'lit';
import { guessStyles } from './guess-styles.ts';

const stars = css`
  .stars {
    display: flex;
    justify-content: center;
    align-items: center;
  }
  .star {
    width: 3.25em;
    min-width: 0;
    aspect-ratio: 1;
  }
  .star path {
    fill: var(--tone);
    stroke: var(--tone);
    stroke-width: 3;
    stroke-linejoin: round;
  }
  .star.white path,
  .star.black path {
    stroke: #888;
    stroke-width: 1;
  }
  .star text {
    font-size: 11.5px;
    font-weight: 700;
    text-anchor: middle;
  }
  .ruled-out {
    opacity: 0.3;
  }
`;

/** The history is laid out from the bottom up, so that it rests on the latest guess when it overflows. */
const table = css`
  .starblind {
    --key: clamp(44px, 8cqh, 4em);
    display: grid;
    grid-template: minmax(0, var(--noggin-board-height, 46em)) auto / minmax(0, clamp(24em, 75cqh, 40em));
    gap: max(0.25em, 2cqh - 0.4em);
    place-content: center;
    height: 100%;
  }
  .board {
    container-type: size;
    max-height: var(--noggin-board-height, none);
  }
  .history {
    --row: min(max(24px, 100cqh / var(--slots)), (100cqw - 12px) / (var(--stars) * 1.16 + 1.4), 72px);
    position: relative;
    display: flex;
    flex-direction: column-reverse;
    height: 100%;
    overflow: auto;
    border-radius: 0.5em;
    scrollbar-width: thin;
  }
  .history > p {
    position: absolute;
    top: 50%;
    left: 8%;
    right: 8%;
    padding: 0.875em;
    translate: 0 -50%;
    border: 1px solid var(--cell);
    border-radius: 0.875em;
    background: var(--raised);
    font-size: 0.875em;
    text-align: center;
  }
  .blanks {
    flex: auto;
    overflow: hidden;
  }
  .blanks .guess {
    background: color-mix(in srgb, var(--cell) 35%, transparent);
  }
  .blanks .star {
    background: radial-gradient(closest-side, var(--cell) 34%, transparent 38%);
  }
  .entry {
    display: grid;
    grid-template-columns: 100%;
    gap: max(0.25em, 2cqh - 0.4em);
    align-content: center;
  }
  .entry .stars button {
    position: relative;
    display: grid;
    place-items: center;
    flex: 0 1 calc(var(--key) * 1.15);
    min-width: 0;
    height: var(--key);
    padding: 0;
    border: 2px solid transparent;
    border-radius: 0.75em;
    background: none;
    -webkit-touch-callout: none;
  }
  .entry .star {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .draft {
    gap: min(0.375em, 100cqw / var(--stars) - 41px);
    justify-self: center;
    width: min(100%, var(--stars) * (var(--key) + 0.375em));
    padding: 0.2em 0;
    border-radius: 0.875em;
    outline-width: 2px;
    outline-offset: 0;
  }
  .entry .draft button {
    flex-basis: var(--key);
    border-color: var(--cell);
    background: var(--raised);
  }
  .entry .draft [aria-current="true"] {
    border: 3px solid var(--accent);
  }
  .palette {
    border-radius: 0.875em;
  }
  .palette.marking {
    outline: 2px dashed var(--accent);
    outline-offset: -2px;
  }
  .palette .ruled-out {
    scale: 0.8;
  }
  .crossed::after {
    content: "";
    width: calc(var(--key) * 0.75);
    border-top: 2px solid var(--muted);
    rotate: -45deg;
  }
  .entry .row {
    gap: 0.3em;
  }
  .entry .button {
    flex: auto;
    padding-inline: 0.25em;
    font-size: 0.9375em;
  }
  .entry .primary {
    flex-grow: 4;
  }
  .entry [aria-pressed="true"] {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 16%, var(--raised));
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  @media (hover: hover) {
    .entry .palette button:hover {
      background: var(--cell);
    }
  }
  @container table (aspect-ratio > 1.3) and (height < 34em) {
    .starblind {
      --key: clamp(44px, 17cqh, 4em);
      grid-template: 100% / minmax(0, 30em) min(50%, 26em);
      gap: 0.75em;
    }
    .entry {
      gap: min(0.75em, 2cqh);
    }
    .draft {
      gap: max(1px, 1.2em / var(--stars));
    }
    .palette {
      flex-wrap: wrap;
    }
    .entry .palette button {
      flex-basis: calc(200% / (var(--colors) + 1));
    }
    .entry .primary {
      flex-basis: 100%;
    }
  }
`;

const still = css`
  .still {
    display: flex;
    flex-direction: column;
    width: min(100%, 32em);
    height: min(100%, (var(--slots) + 1) * 72px);
    margin: auto;
  }
  .still .board {
    flex: 1;
  }
  .still .secret {
    --row: min(100cqh / (var(--slots) + 1), (min(100cqw, 32em) - 6em) / (var(--stars) + 1), 72px);
    flex: none;
  }
`;

export const styles: CSSResult = css`${stars}${guessStyles}${table}${still}`;
