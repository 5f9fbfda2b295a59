import { lightDark } from '@noggin/theme/scheme';
import { type CSSResult, css } from 'lit';

/** Declarations that give the seats within an element full tracks in place of their compact scores. */
export const showTracks: CSSResult = css`
  --chips: none;
  --tracks: block;
`;

/** The pictures' colours and the seats, which a game of Ingenious and a replay of one have in common. */
export const tableStyles: CSSResult = css`
  svg .cell {
    --tone: var(--cell);
  }
  svg .ink {
    --tone: var(--ink);
  }
  svg .muted {
    --tone: var(--muted);
  }
  svg .accent {
    --tone: var(--accent);
  }
  svg .page {
    --tone: var(--page);
  }
  svg .tile {
    --tone: var(--noggin-tile, ${lightDark('#2e2c39', '#7b788e')});
  }
  svg .shine {
    --tone: #fff;
  }
  svg [class] {
    fill: var(--tone);
  }
  svg [class][stroke] {
    stroke: var(--tone);
  }
  .seats {
    display: grid;
    gap: 0.25em;
  }
  .seat {
    min-width: 0;
    padding: 0.125em 0.25em 0.25em;
    border-radius: 0.5em;
    background: var(--raised);
    box-shadow: 0 0 0 1px var(--cell);
  }
  .seat.active {
    box-shadow: 0 0 0 2px var(--accent);
  }
  .who {
    display: flex;
    gap: 0.3em;
    align-items: center;
    overflow: hidden;
    line-height: 1.3;
    white-space: nowrap;
  }
  .who bdi {
    min-width: 2.2em;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
  }
  .active .who::before {
    content: "";
    flex: none;
    width: 0.55em;
    height: 0.7em;
    background: var(--accent);
    clip-path: polygon(0 0, 100% 50%, 0 100%);
  }
  .news,
  .gain {
    display: flex;
    flex: none;
    align-items: center;
  }
  .news {
    gap: 0.15em;
    margin-inline-start: auto;
  }
  .news svg {
    width: 1.1em;
  }
  .news > svg {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
  }
  .chips {
    display: var(--chips, block);
  }
  .tracks {
    display: var(--tracks, none);
  }
  @media (forced-colors: active) {
    svg .ink,
    svg .muted,
    svg .accent {
      --tone: CanvasText;
    }
    svg .page {
      --tone: Canvas;
    }
    svg [class][stroke].cell {
      fill: none;
      stroke: CanvasText;
      stroke-width: 0.5;
    }
    .seat.active {
      outline: 2px solid;
    }
  }
`;
