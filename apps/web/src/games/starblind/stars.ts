import type { GuessRow, Star } from '@noggin/core/starblind';
import { inkOn } from '@noggin/theme/palette';
import { html, type TemplateResult } from 'lit';
import { words } from './words/index.ts';

const OUTLINE = 'M0-14 4.7-6.5 13.3-4.3 7.6 2.5 8.2 11.3 0 8-8.2 11.3-7.6 2.5-13.3-4.3-4.7-6.5z';

export function starPicture({ letter, color }: Star): TemplateResult {
  return html`
    <svg part="star" class="star ${color}" viewBox="-16 -17 32 32" role="img" aria-label=${words.game.color(color)}>
      <path d=${OUTLINE} />
      <text y="3.4" fill=${inkOn(color)}>${letter}</text>
    </svg>
  `;
}

function guessRow({ stars, bars, text, possible }: GuessRow): TemplateResult {
  return html`
    <li>
      <span class="stars">${stars.map(starPicture)}</span>
      <span>
        <span class="bars">${stars.map((_, index) => html`<i class=${bars[index] ?? 'none'}></i>`)}</span>
        <small>${text}<br>${possible && words.stillPossible(possible)}</small>
      </span>
    </li>
  `;
}

/** The guesses so far, each with its feedback. */
export function guessList(rows: readonly GuessRow[]): TemplateResult {
  return html`<ol>${rows.map(guessRow)}</ol>`;
}
