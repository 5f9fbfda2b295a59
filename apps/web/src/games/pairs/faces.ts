import { html, type TemplateResult } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import type { DeckFace } from './deck.ts';
import { faceSvg } from './pictures.ts';

export const CARD_BACK: TemplateResult = html`
  <svg viewBox="-10 -10 20 20" aria-hidden="true">
    <path d="M0-10Q1.5-1.5 10 0 1.5 1.5 0 10-1.5 1.5-10 0-1.5-1.5 0-10" />
  </svg>
`;

export function builtInFace(face: number): TemplateResult {
  return html`<svg viewBox="0 0 32 32" aria-hidden="true">${unsafeSVG(faceSvg(face))}</svg>`;
}

/** A face from the page's own deck. A label is sized so that its longest word fits. */
export function deckFace({ label, image }: DeckFace): TemplateResult {
  if (image) return html`<img src=${image} alt=${label}>`;
  const longest = Math.max(...label.split(' ').map((word) => word.length));
  return html`<span class="word" .style=${`--letters: ${longest}`}>${label}</span>`;
}
