import type { Game, GameTypes } from '@noggin/core';
import type { Legend } from '@noggin/core/definition/controls';
import type { Action } from '@noggin/core/session';
import { html, type TemplateResult } from 'lit';
import { words } from '../words/index.ts';
import { actionButtons } from './button.ts';

/** How a game is played without keys, as pairs of a gesture and what it does. The most needed come first. */
export interface Gestures {
  readonly pointer: Legend;
  readonly touch: Legend;
}

export function helpScreen<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  actions: readonly Action[],
): TemplateResult {
  const legend = [...game.controls.legend(options), ...words.help.legend()];
  return html`
    <h3 data-focus tabindex="-1">${words.help.heading}</h3>
    ${game.help.map((paragraph) => html`<p>${paragraph}</p>`)}
    <p class="row">${legend.map(([keys, action]) => html`<span><kbd>${keys}</kbd> ${action}</span>`)}</p>
    ${actionButtons(actions)}
  `;
}
