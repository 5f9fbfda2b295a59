import type { Scoreboard } from '@noggin/core/storage';
import { html, type TemplateResult } from 'lit';
import { words } from '../words/index.ts';

function scoreboardTable(board: Scoreboard, title: string): TemplateResult {
  const { columns } = words.scores;
  const rows = board.rows.map(
    ({ place, result }) => html`
      <tr>
        <td>${place}</td>
        <td><bdi>${result.name}</bdi></td>
        <td>${result.result.text}</td>
        <td class="date"><small>${words.shared.day(result.date)}</small></td>
      </tr>
    `,
  );
  return html`
    <table part="scoreboard">
      <caption>${title}</caption>
      <tr>
        <th>${columns.place}</th>
        <th>${columns.name}</th>
        <th>${columns.result}</th>
        <th>${columns.date}</th>
      </tr>
      ${rows}
    </table>
  `;
}

export function scoreboardTables(
  boards: readonly Scoreboard[],
  title: (board: Scoreboard) => string,
): TemplateResult[] | TemplateResult {
  if (!boards.length) return html`<p class="no-scores">${words.scores.empty}</p>`;
  return boards.map((board) => scoreboardTable(board, title(board)));
}
