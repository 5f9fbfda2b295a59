import type { GameTypes, Match } from '@noggin/core';
import { html, nothing, type TemplateResult } from 'lit';
import { words } from '../words/index.ts';

/** The help lists the rest. */
const SHOWN_KEYS = 6;

export function playScreen<T extends GameTypes>(
  match: Match<T>,
  remark: string,
  table: TemplateResult,
): TemplateResult {
  const legend = match.game.controls.legend(match.options).slice(0, SHOWN_KEYS);
  return html`
    ${remark ? html`<small class="remark">${remark}</small>` : nothing}
    <p part="status" class="status">${match.caption || match.scene.status}</p>
    ${table}
    <small class="keys">${words.play.keys(legend)}</small>
  `;
}
