import type { Sheet } from '@noggin/core/statistics/sheet';
import { chartView } from '@noggin/theme/chart';
import { html, type TemplateResult } from 'lit';

function tableView({ title, head, rows }: Sheet['tables'][number]): TemplateResult {
  const lines = rows.map(
    ([label, ...cells]) =>
      html`<tr><th scope="row"><bdi>${label}</bdi></th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  );
  return html`
    <table>
      <caption>${title}</caption>
      <thead><tr>${head.map((label) => html`<th scope="col">${label}</th>`)}</tr></thead>
      <tbody>${lines}</tbody>
    </table>
  `;
}

/** One person's figures in one game. */
export function sheetView({ facts, charts, tables, notes }: Sheet): TemplateResult {
  return html`
    <dl class="facts">${facts.map(({ label, value }) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
    <div class="figures">${charts.map((chart) => chartView(chart))}${tables.map(tableView)}</div>
    ${notes.map((note) => html`<small>${note}</small>`)}
  `;
}
