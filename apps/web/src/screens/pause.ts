import type { Action } from '@noggin/core/session';
import { html, type TemplateResult } from 'lit';
import { words } from '../words/index.ts';
import { actionButtons } from './button.ts';

export function pauseScreen(actions: readonly Action[]): TemplateResult {
  return html`
    <h3>${words.pause.heading}</h3>
    ${actionButtons(actions)}
  `;
}
