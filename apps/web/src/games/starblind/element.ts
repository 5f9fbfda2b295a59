import type { Game } from '@noggin/core';
import { type Star, type StarBlindScene, type StarBlindTypes, starblind } from '@noggin/core/starblind';
import { type CSSResultGroup, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { numberOrText } from '../../element/converters.ts';
import { GameElement } from '../../element/game-element.ts';
import { button } from '../../screens/button.ts';
import { guessList, starPicture } from './stars.ts';
import { styles } from './styles.ts';
import { words } from './words/index.ts';

const ART: readonly Star[] = (['red', 'yellow', 'green', 'blue'] as const).map((color) => ({
  letter: '',
  color,
}));

/**
 * StarBlind: break a code of coloured stars.
 *
 * @tagname noggin-starblind
 * @csspart star - Each star.
 */
export class NogginStarBlind extends GameElement<StarBlindTypes> {
  static override styles: CSSResultGroup = [GameElement.styles, styles];

  /** The length of the code, from 2 to 8. By default 4. */
  @property({ converter: numberOrText }) stars: number | undefined;
  /** How many colours there are, from 2 to 8. By default 6. */
  @property({ converter: numberOrText }) colors: number | undefined;
  /** How many guesses are allowed, up to 99. By default, or with 0, any number. */
  @property({ converter: numberOrText }) limit: number | undefined;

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
    return html`<div class="stars">${(secret ?? ART).map(starPicture)}</div>`;
  }

  /** @internal */
  protected renderTable({ rows, draft, cursor, palette, secret }: StarBlindScene): TemplateResult {
    const [, howFeedbackWorks] = words.game.help;
    return html`
      <div part="board" class="history" tabindex="0" role="group" aria-label=${words.guesses}>
        ${rows.length ? guessList(rows) : html`<p><small>${howFeedbackWorks}</small></p>`}
      </div>
      <div class="stars draft" data-focus tabindex="0" role="application" aria-label=${words.draft}>
        ${(secret ?? draft).map((star, index) => this.#renderDraftStar(star, index, index === cursor))}
      </div>
      <div class="stars" role="group" aria-label=${words.palette}>
        ${palette.map((star) => this.#renderPaletteStar(star))}
      </div>
      <div class="row">
        ${button(words.erase, () => this.session.dispatch({ type: 'erase' }))}
        ${button(words.guess, () => this.session.dispatch({ type: 'submit' }), { primary: true })}
        ${this.hintButton()}
      </div>
    `;
  }

  /** @internal */
  protected override renderReview({ rows }: StarBlindScene): TemplateResult {
    return guessList(rows);
  }

  /** @internal */
  protected override describeCursor({ draft }: StarBlindScene): string {
    return words.draftColors(draft.map((star) => star?.color));
  }

  #renderDraftStar(star: Star | undefined, index: number, current: boolean): TemplateResult {
    return html`
      <button
        tabindex="-1"
        aria-label=${words.draftStar(index + 1, star?.color)}
        aria-current=${current}
        @click=${() => this.session.dispatch({ type: 'point', index })}
      >${star && starPicture(star)}</button>
    `;
  }

  #renderPaletteStar(star: Star): TemplateResult {
    const add = (): void => this.session.dispatch({ type: 'color', letter: star.letter });
    return html`<button @click=${add}>${starPicture(star)}</button>`;
  }
}
