import type { Confetti } from '@noggin/core/session';
import { html, type TemplateResult } from 'lit';

/** Covers the nearest positioned box, and lets every press through. */
export function confetti(pieces: readonly Confetti[]): TemplateResult {
  const drawn = pieces.map(({ x, y, angle, size, tone, opacity }) => {
    const style = `left: ${x * 100}%; top: ${y * 100}%; rotate: ${angle}deg; scale: ${size}; opacity: ${opacity}`;
    return html`<i class=${tone} .style=${style}></i>`;
  });
  return html`<div class="confetti" aria-hidden="true">${drawn}</div>`;
}
