import type { GameTypes } from '@noggin/core';
import type { Action, Session } from '@noggin/core/session';
import { html, nothing, type TemplateResult } from 'lit';
import { words } from '../words/index.ts';
import { actionButtons } from './button.ts';

function standings<T extends GameTypes>({ placings }: Session<T>): TemplateResult {
  const rows = placings.map(({ name, place, text, won, verdict }) => {
    const star = won ? '★' : '';
    return html`
      <tr>
        <td>${placings.length > 1 ? words.shared.place(place) : star}</td>
        <td>${words.result.standing(html`<b><bdi>${name}</bdi></b>`, text)}<br><small>${verdict}</small></td>
      </tr>
    `;
  });
  return html`<table part="standings">${rows}</table>`;
}

export function resultScreen<T extends GameTypes>(
  session: Session<T>,
  actions: readonly Action[],
  review: TemplateResult | undefined,
): TemplateResult {
  const { outcome, seed } = session.match ?? {};
  const [primary, ...others] = actionButtons(actions);
  return html`
    <h3 data-focus tabindex="-1">${outcome?.headline}</h3>
    ${outcome?.detail ? html`<p class="detail">${outcome.detail}</p>` : nothing}
    ${standings(session)}
    ${primary}
    <div class="row">${others}</div>
    ${review}
    <small>${words.result.seed(html`<bdi>${seed}</bdi>`)}</small>
  `;
}
