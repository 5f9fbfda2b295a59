import type { PairsScene } from '@noggin/core/pairs';
import { html, nothing, type TemplateResult } from 'lit';
import type { Faces } from './faces.ts';
import type { Size } from './layout.ts';

/** The open cards enlarged, for labels that are too long to read on the table. */
export class CloseUp {
  /** In the order of their turning, so that the first stays in its place when the second comes. */
  #shown: number[] = [];

  render({ cards }: PairsScene, faces: Faces, { width, height }: Size): TemplateResult {
    // A pair that is leaving gives way to the next turn's first card.
    const state = cards.some((card) => card.state === 'up') ? 'up' : 'won';
    const open = [...cards.keys()].filter((index) => cards[index]?.picture && cards[index].state === state);
    this.#shown = [...new Set([...this.#shown.filter((index) => open.includes(index)), ...open])];
    const places = [0, 1].map((slot) => {
      const picture = cards[this.#shown[slot] ?? -1]?.picture;
      return html`<span class="place">${picture ? html`<span class="card">${faces.draw(picture)}</span>` : nothing}</span>`;
    });
    return html`
      <div class="close-up" aria-hidden="true" .style=${`width: ${width}px; height: ${height}px`}>${places}</div>
    `;
  }
}
