import type { GameTypes, Match } from '@noggin/core';
import { html, nothing, type TemplateResult } from 'lit';
import { words } from '../words/index.ts';
import type { Gestures } from './help.ts';

/** The help lists the rest. */
const SHOWN_KEYS = 6;
const SHOWN_GESTURES = 2;

export function playScreen<T extends GameTypes>(
  match: Match<T>,
  remark: string,
  table: TemplateResult,
  gestures: Gestures | undefined,
): TemplateResult {
  const legend = match.game.controls.legend(match.options).slice(0, SHOWN_KEYS);
  const touch = gestures?.touch.slice(0, SHOWN_GESTURES) ?? [];
  return html`
    <p part="status" class="status">${match.caption || match.scene.status}</p>
    ${remark ? html`<small class="remark">${remark}</small>` : nothing}
    <div class="table-box">${table}</div>
    <small class="tips for-keys">${words.play.keys(legend)}</small>
    <small class="tips for-touch">${words.play.keys(touch)}</small>
  `;
}
