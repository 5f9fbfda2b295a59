// What a game of Ingenious and a replay of one have in common on a page.

import type { SeatScene } from '@noggin/core/ingenious';
import { type CSSResult, css, html, type TemplateResult } from 'lit';
import { scoreSvg } from '../svg/score.ts';
import { en as words } from '../words/en.ts';
import { picture } from './picture.ts';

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
  svg .page,
  svg .page-text {
    --tone: var(--page);
  }
  svg .tile {
    --tone: var(--noggin-tile, light-dark(#2e2c39, #7b788e));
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
  .table {
    display: grid;
    gap: 12px 20px;
    align-items: start;
  }
  .board svg {
    width: 100%;
    max-height: var(--noggin-board-height, max(340px, 100vh - 220px));
  }
  .seats {
    display: grid;
    gap: 8px;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 220px), 1fr));
  }
  .seat {
    padding: 8px 12px;
    border: 2px solid transparent;
    border-radius: 12px;
    background: var(--raised);
  }
  .seat svg {
    max-width: 340px;
  }
  .seat.active {
    border-color: var(--accent);
  }
  .seat.active b::after {
    content: " ◂" / "";
    color: var(--accent);
  }
  @container (min-width: 640px) {
    .table {
      grid-template-columns: minmax(0, 1fr) clamp(240px, 32%, 340px);
    }
    .table.crowded {
      grid-template-columns: minmax(0, 1fr) clamp(240px, 45%, 540px);
    }
  }
  @media (forced-colors: active) {
    svg .ink,
    svg .muted,
    svg .accent {
      --tone: CanvasText;
    }
    svg .page,
    svg .page-text {
      --tone: Canvas;
    }
    svg [class][stroke].cell {
      fill: none;
      stroke: CanvasText;
      stroke-width: 0.5;
    }
    .seat:not(.active) {
      border: 0;
    }
  }
`;

export function seatPanel(seat: SeatScene, more?: TemplateResult): TemplateResult {
  return html`<div part="seat" class="seat ${seat.active ? 'active' : ''}">
    <p><b><bdi>${seat.name}</bdi></b></p>
    ${seat.forfeit ? html`<small>${words.forfeit(seat.forfeit)}</small>` : ''}
    ${picture(scoreSvg(seat), words.score(seat.score, seat.weakest))}${more}
  </div>`;
}
