import type { Game } from '@noggin/core';
import {
  type GuessRow,
  type Star,
  type StarBlindScene,
  type StarBlindTypes,
  starblind,
} from '@noggin/core/starblind';
import { inkOn } from '@noggin/theme/palette';
import { type CSSResultGroup, css, html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { button } from '../shell/button.ts';
import { GameElement, NUMERIC } from '../shell/game-element.ts';

const styles = css`
  .stars { display: flex; gap: 4px; justify-content: center; }
  .star { width: 44px; min-width: 0; aspect-ratio: 1; }
  .star path { fill: var(--tone); stroke: var(--tone); stroke-width: 3; stroke-linejoin: round; }
  .star.white path, .star.black path { stroke: #888; stroke-width: 1; }
  .star text { font-size: 10px; font-weight: 700; text-anchor: middle; }
  ol { display: grid; grid-template-columns: 100%; gap: 6px; width: min(100%, 520px); margin: 0 auto; padding: 0; }
  li { display: flex; flex-wrap: wrap; gap: 0 12px; align-items: center; justify-content: space-between; padding: 4px 12px; border-radius: 12px; background: var(--raised); }
  li .stars { max-width: 100%; gap: 2px; }
  li .stars::before { content: counter(list-item); align-self: center; min-width: 1.2em; color: var(--muted); text-align: start; }
  li { counter-increment: list-item; }
  li .star { width: 34px; }
  .bars { display: flex; gap: 4px; align-items: end; height: 20px; }
  .bars i { width: 8px; height: 20px; border-radius: 3px; background: var(--tone, var(--cell)); forced-color-adjust: none; }
  .bars .yellow { height: 11px; }
  .bars [class=''] { height: 3px; }
  .history { display: flex; flex-direction: column-reverse; height: var(--noggin-board-height, clamp(150px, 100vh - 520px, 420px)); overflow: auto; text-align: center; }
  .history > p { margin: auto; max-width: 26em; }
  .stars button { display: grid; place-items: center; flex: 0 1 58px; min-width: 0; aspect-ratio: 1; padding: 2px; border: 2px solid transparent; border-radius: 14px; background: none; }
  .stars button .star { width: 100%; }
  .stars button:hover { background: var(--cell); }
  .draft { align-self: center; width: min(100%, 520px); padding: 6px; border-radius: 18px; }
  .draft button { border: 2px dashed var(--muted); background: var(--raised); }
  .draft [aria-current='true'] { border: 3px solid var(--accent); }
`;

function drawStar({ letter, color }: Star): TemplateResult {
  return html`<svg part="star" class="star ${color}" viewBox="-16 -17 32 32" role="img" aria-label=${color}>
    <path d="M0-14 4.7-6.5 13.3-4.3 7.6 2.5 8.2 11.3 0 8-8.2 11.3-7.6 2.5-13.3-4.3-4.7-6.5z"/><text y="3.4" fill=${inkOn(color)}>${letter}</text>
  </svg>`;
}

function drawRow({ stars, bars, text, possible }: GuessRow): TemplateResult {
  return html`<li><span class="stars">${stars.map(drawStar)}</span>
    <span><span class="bars">${stars.map((_, index) => html`<i class=${bars[index] ?? ''}></i>`)}</span>
    <small>${text}<br>${possible && `${possible} still possible`}</small></span></li>`;
}

/**
 * StarBlind: break a code of coloured stars.
 *
 * @tagname noggin-starblind
 * @csspart star - Each star.
 */
export class NogginStarBlind extends GameElement<StarBlindTypes> {
  static override properties: PropertyDeclarations = { stars: NUMERIC, colors: NUMERIC, limit: NUMERIC };
  static override styles: CSSResultGroup = [GameElement.styles, styles];

  /** The length of the code, from 2 to 8. By default 4. */
  declare stars: number | undefined;
  /** How many colours there are, from 2 to 8. By default 6. */
  declare colors: number | undefined;
  /** How many guesses are allowed, up to 99. By default, or with 0, any number. */
  declare limit: number | undefined;

  #rowCount = 0;

  /** A new guess comes into view, however far back the player has scrolled. @internal */
  protected override updated(): void {
    const count = this.session.match?.view.clues.length ?? 0;
    // The list is laid out from the bottom up, so 0 is its end.
    if (count !== this.#rowCount) this.renderRoot.querySelector('.history')?.scrollTo({ top: 0 });
    this.#rowCount = count;
  }

  /** @internal */
  protected game(): Game<StarBlindTypes> {
    return starblind;
  }

  /** @internal */
  protected renderArt(): TemplateResult {
    const secret = this.session.screen === 'result' ? this.session.match?.scene.secret : undefined;
    const stars = (
      secret ?? (['red', 'yellow', 'green', 'blue'] as const).map((color) => ({ letter: '', color }))
    ).map(drawStar);
    return html`<div class="stars">${stars}</div>`;
  }

  /** @internal */
  protected renderTable({ rows, draft, cursor, palette, secret }: StarBlindScene): TemplateResult {
    const { session } = this;
    const slots = (secret ?? draft).map(
      (
        star,
        index,
      ) => html`<button tabindex="-1" aria-label="Star ${index + 1}: ${star?.color ?? 'empty'}" aria-current=${index === cursor}
        @click=${() => session.dispatch({ type: 'point', index })}>${star && drawStar(star)}</button>`,
    );
    const colors = palette.map(
      (star) =>
        html`<button @click=${() => session.dispatch({ type: 'color', letter: star.letter })}>${drawStar(star)}</button>`,
    );
    return html`
      <div part="board" class="history" tabindex="0" role="group" aria-label="Guesses">
        ${rows.length ? html`<ol>${rows.map(drawRow)}</ol>` : html`<p><small>${starblind.help[1]}</small></p>`}
      </div>
      <div class="stars draft" data-focus tabindex="0" role="application" aria-label="Your guess">${slots}</div>
      <div class="stars" role="group" aria-label="Colours">${colors}</div>
      <div class="row">
        ${button('Erase', () => session.dispatch({ type: 'erase' }))}${button('Guess', () => session.dispatch({ type: 'submit' }), true)}
        ${this.hintButton()}
      </div>`;
  }

  /** @internal */
  protected override renderReview({ rows }: StarBlindScene): TemplateResult {
    return html`<ol>${rows.map(drawRow)}</ol>`;
  }

  /** @internal */
  protected override describeCursor({ draft }: StarBlindScene): string {
    return draft.map((star) => star?.color ?? 'empty').join(', ');
  }
}
