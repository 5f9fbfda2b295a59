import { html, type TemplateResult } from 'lit';

/** Outlines on a grid of 24. */
const ICONS = {
  first: 'M17 6l-6 6 6 6M7 6v12',
  previous: 'M15 6l-6 6 6 6',
  next: 'M9 6l6 6-6 6',
  last: 'M7 6l6 6-6 6M17 6v12',
  flame: 'M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2.5-5.5C9 11 10 11.5 10.5 11.5 10 8 10.5 5 12 3z',
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}
