import type { Action, ActionId } from '@noggin/core/session';
import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';

export interface ButtonOptions {
  /** The primary button of a screen is also where its focus starts. @default false */
  readonly primary?: boolean;
}

/** A button that runs a function or, given `'submit'`, submits its form. */
export function button(
  label: string,
  press: (() => unknown) | 'submit',
  { primary = false }: ButtonOptions = {},
): TemplateResult {
  const submits = press === 'submit';
  return html`
    <button
      type=${submits ? 'submit' : 'button'}
      part="button"
      class=${classMap({ button: true, primary })}
      ?data-focus=${primary}
      @click=${submits ? undefined : press}
    >${label}</button>
  `;
}

/** The button for one action, if that is on offer. */
export function actionButton(
  actions: readonly Action[],
  id: ActionId,
  options?: ButtonOptions,
): TemplateResult | undefined {
  const action = actions.find((each) => each.id === id);
  return action && button(action.label, action.run, options);
}

/** A button for each action, with the first as the primary one. Help is left to the header. */
export function actionButtons(actions: readonly Action[]): TemplateResult[] {
  return actions
    .filter(({ id }) => id !== 'help')
    .map(({ label, run }, index) => button(label, run, { primary: index === 0 }));
}
