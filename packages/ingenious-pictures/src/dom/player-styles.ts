import { type CSSResult, css } from 'lit';
import { positionToolStyles } from './position-tools.ts';
import { showTracks } from './table-styles.ts';

export const playerStyles: CSSResult = css`
  .caption {
    min-height: 2.8em;
    font-weight: 600;
  }
  .position {
    display: grid;
    gap: 0.75em 1.25em;
    align-items: start;
  }
  .board svg {
    width: 100%;
    max-height: var(--noggin-board-height, 34em);
  }
  .seats {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13em), 1fr));
    gap: 0.5em;
  }
  .crowded .seats {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 9.5em), 1fr));
  }
  .seat {
    padding: 0.375em 0.5em 0.5em;
  }
  .seat svg {
    max-width: 21em;
  }
  .held {
    margin-top: 0.375em;
  }
  .seat:only-child {
    ${showTracks}
  }
  [type="range"] {
    flex: 1 1 9em;
    min-height: 2em;
    accent-color: var(--accent);
  }
  .play {
    min-width: 5.2em;
  }
  ${positionToolStyles}
  @media (max-height: 30em) {
    .board svg {
      max-height: var(--noggin-board-height, 21em);
    }
  }
  @container (min-width: 40em) {
    .position {
      grid-template-columns: minmax(0, 1fr) clamp(15em, 32%, 21em);
    }
    .position:not(.crowded) {
      ${showTracks}
    }
  }
  @container (min-width: 58em) {
    .position.crowded {
      ${showTracks}
      grid-template-columns: minmax(0, 1fr) min(45%, 34em);
    }
    .crowded .seats {
      grid-template-columns: 1fr 1fr;
    }
  }
`;
