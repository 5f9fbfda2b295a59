import type { Scoreboard } from '@noggin/core/storage';
import { en } from '@noggin/core/words/en';
import { type CSSResult, css, html, type TemplateResult } from 'lit';

export const scoreboardStyles: CSSResult = css`
  table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
  caption, th { text-align: start; font-weight: 600; }
  th, td small { overflow-wrap: normal; }
  caption, th, td { padding: 6px; }
  td { border-top: 1px solid var(--cell); }
  td:first-child { width: 2.2em; font-weight: 700; white-space: nowrap; }
`;

export function scoreboardTables(
  boards: readonly Scoreboard[],
  title: (board: Scoreboard) => string,
): TemplateResult[] | TemplateResult {
  if (!boards.length) return html`<p>No ranked results yet.</p>`;
  return boards.map(
    (board) => html`<table part="scoreboard">
      <caption>${title(board)}</caption>
      <tr><th>No.</th><th>Name</th><th>Result</th><th>Date</th></tr>
      ${board.rows.map(({ place, result }) => html`<tr><td>${place}</td><td><bdi>${result.name}</bdi></td><td>${result.result.text}</td><td><small>${en.day(result.date)}</small></td></tr>`)}
    </table>`,
  );
}
