import { chartStyles } from '@noggin/theme/chart-styles';
import { type CSSResult, css } from 'lit';

/** Every part has a size that no step can change, and only the notes scroll. They are under the still, or beside it. */
const layout = css`
  .review-box {
    container: review / size;
    height: 100%;
  }
  .review-parts {
    display: grid;
    grid-template:
      "still" min(52%, 115cqw, var(--noggin-board-height, 100%))
      "notes" minmax(0, 1fr)
      "controls" auto / minmax(0, 46em);
    gap: 0.375em clamp(0.5em, 2cqw, 1.5em);
    justify-content: center;
    height: 100%;
  }
  .still-box {
    grid-area: still;
    container: table / size;
    display: grid;
    grid-template: 100% / 100%;
  }
  @container review (width >= 30em) and (aspect-ratio > 1.15) {
    .review-parts {
      grid-template:
        "still notes" minmax(0, 1fr)
        "still controls" auto / minmax(0, 125cqh) clamp(17.5em, 42%, 32em);
    }
    .still-box {
      max-height: var(--noggin-board-height, none);
    }
  }
`;

/**
 * The notes fade out at the bottom, which shows that they go on. A review opens at an end of its game, so where
 * they must scroll, the game as a whole comes first there.
 */
const notes = css`
  .notes {
    grid-area: notes;
    position: relative;
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: 100%;
    gap: 0.75em;
    padding: 0.25em 0.75em 0;
    overflow: auto;
    border: 1px solid var(--cell);
    border-radius: 0.875em;
    outline-offset: -2px;
    outline-width: 2px;
    background: var(--raised);
    line-height: 1.3;
    scrollbar-width: thin;
  }
  .notes::after {
    content: "";
    position: sticky;
    bottom: 0;
    height: 1.25em;
    margin-top: -0.75em;
    background: linear-gradient(transparent, var(--raised));
    pointer-events: none;
  }
  .step {
    min-height: clamp(6.5em, 100cqh - 32em, 11em);
    padding-bottom: 0.5em;
    border-bottom: 1px solid var(--cell);
    font-size: clamp(0.875em, 2.4cqh, 1em);
  }
  .step-head {
    display: flex;
    gap: 0.5em;
    justify-content: space-between;
    align-items: center;
    min-height: 1.9em;
    margin-bottom: 0.125em;
  }
  .step .caption {
    font-weight: 600;
  }
  .step .better,
  .highlights .button {
    min-height: 2.5em;
    padding-inline: 0.625em;
    font-size: 0.875em;
  }
  .better[aria-disabled="false"],
  .highlights [aria-current="true"] {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 16%, var(--raised));
  }
  .summary,
  .working {
    display: grid;
    gap: 0.25em;
    font-size: 0.875em;
  }
  .working progress {
    width: 100%;
    accent-color: var(--accent);
  }
  .notes .chart {
    --plot-height: clamp(5em, 16cqh, 12em);
  }
  .highlights {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375em;
  }
  .highlights > b {
    flex-basis: 100%;
    font-size: 0.8125em;
  }
  @container review (height < 38em) or (aspect-ratio <= 1.15) {
    .at-an-end .summary {
      order: -3;
      padding-top: 0.375em;
    }
    .at-an-end .chart {
      order: -2;
    }
    .at-an-end .highlights {
      order: -1;
    }
  }
  .notes .tips {
    grid-area: auto;
    padding: 0;
    font-size: 0.8em;
    text-align: center;
  }
  .notes .tips span {
    display: inline-block;
    margin-inline: 0.2em;
  }
`;

const controls = css`
  .controls {
    grid-area: controls;
    display: flex;
    gap: 0.25em;
  }
  .controls .button {
    position: relative;
    flex: none;
    display: grid;
    place-items: center;
    padding: 0;
  }
  .controls svg {
    width: 1.375em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.6;
    stroke-linecap: round;
    stroke-linejoin: round;
    forced-color-adjust: auto;
  }
  .controls .primary svg {
    fill: currentColor;
  }
  .controls input {
    flex: 1;
    width: 0;
    margin: 0 0.25em;
    border-radius: 0.7em;
    outline-offset: 0;
    accent-color: var(--accent);
  }
`;

export const reviewStyles: CSSResult = css`${layout}${notes}${controls}${chartStyles}`;
