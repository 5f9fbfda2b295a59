import type { Game, Layout, Player } from '@noggin/core';
import {
  type Card,
  type PairsScene,
  type PairsTypes,
  type Pile,
  pairs,
  type TableCard,
} from '@noggin/core/pairs';
import { type CSSResultGroup, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { classMap } from 'lit/directives/class-map.js';
import { jsonOrText, numberOrText, readJson } from '../../element/converters.ts';
import { GameElement } from '../../element/game-element.ts';
import { button } from '../../screens/button.ts';
import { type DeckCard, readDeck } from './deck.ts';
import { cardsWithin, deckGame, hasDeck } from './deck-game.ts';
import { builtInFace, CARD_BACK, deckFace } from './faces.ts';
import { layoutFor, sizeOf } from './layout.ts';
import { styles } from './styles.ts';
import { words } from './words/index.ts';

const ROCKET = 17;

/**
 * Pairs: the memory card game, for one to six.
 *
 * @tagname noggin-pairs
 * @csspart card - Each place on the table.
 * @csspart pile - Each player's name and pile.
 * @cssprop --noggin-card-back - The background of a card's back.
 * @cssprop --noggin-card-face - The background of a card's face.
 */
export class NogginPairs extends GameElement<PairsTypes> {
  static override styles: CSSResultGroup = [GameElement.styles, styles];

  /** An even number from 4 to 52. By default 20. A deck is dealt whole, unless this is fewer. */
  @property({ converter: numberOrText }) cards: number | undefined;
  /** A count from 1 to 6, or names and bots: `North,bot:perfect`, or an array or its JSON. By default 2. */
  @property({ converter: jsonOrText }) players: number | string | readonly (string | Player)[] | undefined;
  /** How many milliseconds two unlike cards stay open. With 0, until they are closed. By default 1200. */
  @property({ converter: numberOrText }) delay: number | undefined;
  /** The page's own cards, one entry for each pair. The attribute holds JSON. */
  @property({ converter: jsonOrText }) deck: readonly DeckCard[] | undefined;

  #resizeObserver: ResizeObserver | undefined;
  #width = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizeObserver = new ResizeObserver(([entry]) => {
      this.#width = entry?.contentRect.width ?? 0;
      // The update waits for the next frame, since a new layout changes the height that is being observed.
      requestAnimationFrame(() => this.requestUpdate());
    });
    this.#resizeObserver.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizeObserver?.disconnect();
  }

  /** @internal */
  protected game(): Game<PairsTypes> {
    const deck = this.#readDeck();
    return deck ? deckGame(deck, () => this.session.match?.seed ?? '') : pairs;
  }

  /** The deck counts as an option, so that another deck deals anew. @internal */
  protected override pageOptions(): Record<string, unknown> {
    const options = super.pageOptions();
    const deck = this.#readDeck();
    return deck ? { ...options, cards: cardsWithin(deck, options.cards), deck } : options;
  }

  /** @internal */
  protected override layout({ cards }: PairsScene): Layout {
    return layoutFor(cards.length, this.#width, hasDeck(this.session.match?.game) ? 'words' : 'pictures');
  }

  /** @internal */
  protected renderArt(): TemplateResult {
    const down = html`<span class="place"><span class="card back">${CARD_BACK}</span></span>`;
    const up = html`<span class="place"><span class="card">${builtInFace(ROCKET)}</span></span>`;
    return html`${[down, up, down, up]}`;
  }

  /** @internal */
  protected renderTable(scene: PairsScene): TemplateResult {
    const layout = this.layout(scene);
    const { columns, rows } = sizeOf(layout);
    const closable = scene.missed && !this.session.match?.options.delay;
    const close = (): void => this.session.dispatch({ type: 'close' });
    return html`
      <div
        part="board"
        class="cards"
        role="group"
        aria-label=${words.cards}
        .style=${`--columns: ${columns}; --rows: ${rows}`}
      >
        ${scene.cards.map((card, index) => this.#renderPlace(card, index, layout, index === scene.cursor))}
      </div>
      ${closable ? html`<div class="row">${button(words.turnBack, close)}</div>` : nothing}
      ${this.renderReview(scene)}
    `;
  }

  /** @internal */
  protected override renderReview({ piles }: PairsScene): TemplateResult {
    return html`<div class="piles">${piles.map((pile) => this.#renderPile(pile))}</div>`;
  }

  #readDeck(): DeckCard[] | undefined {
    return this.deck == null ? undefined : readDeck(readJson('deck', this.deck));
  }

  #renderFace(card: Card): TemplateResult {
    const game = this.session.match?.game;
    return hasDeck(game) ? deckFace(game.faceOf(card)) : builtInFace(card.face);
  }

  #renderPlace(card: TableCard, index: number, layout: Layout, current: boolean): TemplateResult {
    const { row = 0, column = 0 } = layout[index] ?? {};
    const flying = card.flight !== undefined;
    return html`
      <button
        part="card"
        class=${classMap({ place: true, flying })}
        .style=${`grid-area: ${row + 1} / ${column + 1}`}
        aria-label=${words.card(index + 1, row + 1, column + 1, card)}
        aria-disabled=${card.state !== 'down'}
        tabindex=${current ? 0 : -1}
        data-roving
        ?data-focus=${current}
        @click=${() => this.session.dispatch({ type: 'pick', index })}
      >
        ${card.state !== 'won' || flying ? this.#renderCard(card, index) : nothing}
      </button>
    `;
  }

  #renderCard({ turned, picture, flight }: TableCard, index: number): TemplateResult {
    const face = turned > 0.5 ? picture : undefined;
    const [x, y, scale] = flight ? this.#flightPath(index, flight.seat) : [0, 0, 1];
    const progress = flight?.progress ?? 0;
    const transform = [
      `translate(${x * progress}px, ${y * progress}px)`,
      `scale(${1 + (scale - 1) * progress})`,
      // The face turns in from behind, so that it is not mirrored when it lies open.
      `rotateY(${(face ? turned - 1 : turned) * 180}deg)`,
    ];
    return html`
      <span class=${classMap({ card: true, back: !face })} .style=${`transform: ${transform.join(' ')}`}>
        ${face ? this.#renderFace(face) : CARD_BACK}
      </span>
    `;
  }

  /** The way from a card's place to a pile, measured on the frame before. */
  #flightPath(index: number, seat: number): [x: number, y: number, scale: number] {
    const from = this.renderRoot.querySelectorAll('.cards .place')[index]?.getBoundingClientRect();
    const to = this.renderRoot.querySelectorAll('.stack')[seat]?.getBoundingClientRect();
    if (!from || !to) return [0, 0, 1];
    return [
      to.x - from.x + (to.width - from.width) / 2,
      to.y - from.y + (to.height - from.height) / 2,
      to.width / from.width,
    ];
  }

  #renderPile({ name, active, pictures }: Pile): TemplateResult {
    const faces = pictures.map((picture) => this.#renderFace(picture));
    const risePx = Math.min(3, 16 / faces.length);
    const stack = faces.map(
      (face, index) => html`<span class="card" .style=${`translate: 0 ${-index * risePx}px`}>${face}</span>`,
    );
    const labels = words.pileCards(pictures.map(({ label }) => label));
    return html`
      <div part="pile" class="pile" aria-current=${active}>
        <span class="stack" aria-hidden="true">${stack}</span>
        <div>
          <b><bdi>${name}</bdi></b><br>
          <small>${words.pileSize(faces.length)}</small>
          ${faces.length ? html`<span class="won" role="img" aria-label=${labels}>${faces}</span>` : nothing}
        </div>
      </div>
    `;
  }
}
