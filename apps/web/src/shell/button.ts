import { html, type TemplateResult } from 'lit';

/** The primary button of a screen is also where its focus starts. */
export function button(label: string, action: () => unknown, primary = false): TemplateResult {
  return html`<button type="button" part="button" class="button ${primary ? 'primary' : ''}" ?data-focus=${primary} @click=${action}>${label}</button>`;
}
