import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export interface Choice {
  /** For screen readers. */
  readonly label: string;
  readonly options: readonly { readonly value: string; readonly text: string }[];
  readonly chosen: string;
  choose(value: string): void;
}

export function select({ label, options, chosen, choose }: Choice): TemplateResult {
  return html`
    <select aria-label=${label} @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}>
      ${options.map(({ value, text }) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
    </select>
  `;
}
