import { type CSSResult, css } from 'lit';

/** A place has a `--height`, from which its corners follow. */
const cards = css`
  .place {
    position: relative;
    display: block;
    width: var(--width);
    height: var(--height);
    padding: 0;
    border: 2px dashed var(--cell);
    border-radius: calc(min(var(--width), var(--height)) * 0.14);
    background: none;
    perspective: calc(var(--width) * 6);
  }
  .place[aria-disabled="true"] {
    cursor: default;
  }
  .place:focus-visible {
    z-index: 1;
    outline-offset: 1px;
  }
  .place.flying {
    z-index: 2;
  }
  .card {
    --face: var(--noggin-card-face, #fffdf8);
    position: absolute;
    inset: -2px;
    border: 1px solid color-mix(in srgb, var(--muted) 45%, transparent);
    border-radius: inherit;
    background: var(--face);
    box-shadow: 0 1px 3px #0004;
    overflow: hidden;
    forced-color-adjust: none;
  }
  .flying .card {
    pointer-events: none;
  }
  .card.back {
    border: 0;
    background: var(--noggin-card-back, linear-gradient(135deg, #8e52e0, #2b74e8));
  }
  .back::before {
    content: "";
    position: absolute;
    inset: calc(min(var(--width), var(--height)) * 0.07);
    border: max(1px, var(--height) * 0.012) solid #fff5;
    border-radius: calc(min(var(--width), var(--height)) * 0.08);
  }
  .card > svg,
  .card > img {
    position: absolute;
    inset: 0;
    width: 76%;
    height: 76%;
    margin: auto;
  }
  .card > img {
    width: 90%;
    height: 90%;
    object-fit: contain;
  }
  .back > svg {
    width: 42%;
    height: 42%;
    fill: #fffd;
  }
  .place.typed .back {
    filter: brightness(1.3) saturate(1.2);
  }
  @media (hover: hover) {
    button.place:hover .back {
      filter: brightness(1.12);
    }
  }
`;

/**
 * A label is dark on a light plate, which reads on any face. Where the face is a plain colour and the browser can
 * work with it, that colour hides the plate and the text is black or white to suit. `fitLabels` sets `--size`.
 */
const labels = css`
  .label {
    position: absolute;
    inset: max(2px, min(var(--width), var(--height)) * 0.05);
    display: flex;
    color: #23222b;
    font-size: min(var(--size), var(--height) * 0.42);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }
  .label > span {
    margin: auto;
    border-radius: 0.2em;
    background: #fffdf8;
    box-shadow: 0 0 0 0.1em #fffdf8;
  }
  .label bdi {
    display: block;
    padding: 0.1em 0;
  }
  .label[data-words="whole"] {
    overflow-wrap: normal;
  }
  .label[data-words="cut"] > span {
    min-width: 0;
  }
  .label[data-words="cut"] bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @supports (color: lch(from red calc(50 - l) 0 0)) {
    .label bdi {
      background: rgb(from var(--face) r g b / 1);
      box-shadow: 0 0 0 0.2em rgb(from var(--face) r g b / 1);
      color: lch(from var(--face) clamp(0, (49.5 - l) * 1000, 100) 0 0 / 1);
    }
  }
`;

/** The pictures above the set-up and in the help. */
const pictures = css`
  .fan,
  .sample {
    display: flex;
    justify-content: center;
    gap: 0.5em;
  }
  .fan {
    --width: 3.75em;
    --height: 4.5em;
    padding: 0.25em 0;
  }
  .fan .place {
    rotate: -5deg;
  }
  .fan .place:nth-child(even) {
    rotate: 5deg;
  }
  .sample {
    --width: min(22cqw, 75cqh);
    --height: calc(var(--width) * 1.2);
    gap: 2.5cqw;
  }
`;

export const cardStyles: CSSResult = css`${cards}${labels}${pictures}`;
