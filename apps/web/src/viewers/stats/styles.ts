import { type CSSResultGroup, css } from 'lit';
import { cardStyles } from './card-styles.ts';
import { historyStyles } from './history-styles.ts';
import { reviewStyles } from './review-styles.ts';
import { sheetStyles } from './sheet-styles.ts';

/** The frame is a container, and so has no width of its own. The host asks for one where the page sets none. */
const frame = css`
  :host::before {
    content: "";
    display: grid;
    grid-template-columns: minmax(280px, 44em);
  }
  .icon {
    flex: none;
    width: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.25;
    stroke-linecap: round;
    stroke-linejoin: round;
    forced-color-adjust: auto;
  }
  .toolbar {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  .toolbar select {
    flex: 1 1 0;
    width: 0;
    min-width: 7em;
    padding-inline: 0.5em;
  }
  .toolbar .button {
    padding-inline: 0.7em;
    font-size: 0.9375em;
  }
  .views {
    display: flex;
    flex: 1 1 100%;
    border-radius: 0.7em;
    background: var(--cell);
  }
  .views button {
    flex: 1;
    min-height: 44px;
    padding: 0 1.25em;
    border: 3px solid var(--cell);
    border-radius: inherit;
    background: none;
    font-weight: 600;
    overflow-wrap: normal;
  }
  .views [aria-pressed="true"] {
    background: var(--raised);
    color: var(--accent);
  }
  .report {
    padding: 0.6em 0.875em;
    border: 1px solid var(--tone);
    border-radius: 0.7em;
    background: color-mix(in srgb, var(--tone) 12%, var(--raised));
  }
  .report[data-empty] {
    position: absolute;
    padding: 0;
    border: 0;
  }
  .about {
    text-align: center;
  }
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1em;
    padding: clamp(0.875em, 2.5cqw, 1.5em);
    border-radius: 1.1em;
    background: var(--raised);
  }
  .empty {
    justify-items: center;
    gap: 0.6em;
    padding-block: 2.5em;
    text-align: center;
  }
  .empty svg {
    width: 7em;
    margin-bottom: 0.5em;
  }
  .empty rect {
    fill: var(--tone);
  }
  .empty p {
    max-width: 30em;
    color: var(--muted);
  }
  @container (width >= 38em) {
    .views {
      flex: none;
      margin-right: auto;
    }
    .toolbar select {
      flex: 0 1 11em;
    }
  }
  @media (forced-colors: active) {
    .views [aria-pressed="true"] {
      border-color: Highlight;
      text-decoration: underline;
    }
    .card,
    .history {
      border: 1px solid;
    }
  }
`;

export const styles: CSSResultGroup = [frame, cardStyles, sheetStyles, historyStyles, reviewStyles];
