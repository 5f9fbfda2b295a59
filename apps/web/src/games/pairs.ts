import { type Game, type Layout, type Player, Random } from '@noggin/core';
import { cardLayouts } from '@noggin/core/games/pairs/table';
import {
  type Card,
  type PairsScene,
  type PairsTypes,
  type Picture,
  type Pile,
  pairs,
  type TableCard,
} from '@noggin/core/pairs';
import { plural } from '@noggin/core/words/en-grammar';
import { type CSSResultGroup, html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import { button } from '../shell/button.ts';
import { GameElement, NUMERIC } from '../shell/game-element.ts';
import { type DeckCard, type DeckFace, pairsForDeck, readDeck } from './deck.ts';
import { pairsStyles } from './pairs-styles.ts';

/** The SVG of each face, put in by the build. */
declare const PICTURES: readonly string[];

/** The narrowest card, with its gap, that a finger can hit and an eye can read. */
const LEAST_CARD_PX = 50;
const LEAST_WORD_CARD_PX = 76;

const BACK = html`<svg viewBox="-10 -10 20 20" aria-hidden="true"><path d="M0-10Q1.5-1.5 10 0 1.5 1.5 0 10-1.5 1.5-10 0-1.5-1.5 0-10"/></svg>`;

function extent(layout: Layout, axis: 'column' | 'row'): number {
  return 1 + Math.max(...layout.map((spot) => spot[axis]));
}

function builtInPicture(face: number): TemplateResult {
  return html`<svg viewBox="0 0 32 32" aria-hidden="true">${unsafeSVG(PICTURES[face])}</svg>`;
}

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
  static override properties: PropertyDeclarations = {
    cards: NUMERIC,
    players: NUMERIC,
    delay: NUMERIC,
    deck: { attribute: false },
  };
  static override styles: CSSResultGroup = [GameElement.styles, pairsStyles];

  /** An even number from 4 to 52. By default 20, or all of the page's deck. */
  declare cards: number | undefined;
  /** A count from 1 to 6, or names and bots: `North,bot:perfect`. By default 2. */
  declare players: number | string | readonly (string | Player)[] | undefined;
  /** How many milliseconds two unlike cards stay open. With 0, until they are closed. By default 1200. */
  declare delay: number | undefined;
  /** The page's own cards, one entry for each pair. */
  declare deck: readonly DeckCard[] | undefined;

  /** The last deck that could be used. */
  #deck: readonly DeckCard[] | undefined;
  #resizes: ResizeObserver | undefined;
  #width = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes = new ResizeObserver(([entry]) => {
      this.#width = entry?.contentRect.width ?? 0;
      // In the next frame, since a new layout changes the height that is being observed.
      requestAnimationFrame(() => this.requestUpdate());
    });
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes?.disconnect();
  }

  /** @internal */
  protected game(): Game<PairsTypes> {
    this.#deck = this.deck == null ? undefined : readDeck(this.deck);
    return this.#deck ? pairsForDeck(this.#deck, (card) => this.#ownFace(card) as DeckFace) : pairs;
  }

  /** @internal */
  protected override given(): Record<string, unknown> {
    return { ...super.given(), deck: this.#deck };
  }

  /** The first layout that is no ribbon and whose cards are wide enough, or else the narrowest. @internal */
  protected override layout({ cards }: PairsScene): Layout {
    const layouts = cardLayouts(cards.length);
    const columns = (this.#width - 20) / (this.#deck ? LEAST_WORD_CARD_PX : LEAST_CARD_PX);
    const fits = (layout: Layout): boolean =>
      extent(layout, 'column') <= Math.min(columns, 13) &&
      extent(layout, 'row') <= 2.5 * extent(layout, 'column');
    return layouts.find(fits) ?? (layouts.at(-1) as Layout);
  }

  /** @internal */
  protected renderArt(): TemplateResult {
    const cards = [undefined, 17, undefined, 17].map(
      (face) =>
        html`<span class="place"><span class="card ${face ? '' : 'back'}">${face ? builtInPicture(face) : BACK}</span></span>`,
    );
    return html`${cards}`;
  }

  /** @internal */
  protected renderTable(scene: PairsScene): TemplateResult {
    const layout = this.layout(scene);
    const closable = scene.missed && !this.session.match?.options.delay;
    return html`
      <div part="board" class="cards" role="group" aria-label="Cards" .style=${`--columns:${extent(layout, 'column')};--rows:${extent(layout, 'row')}`}>
        ${scene.cards.map((card, index) => this.#renderCard(card, index, layout, index === scene.cursor))}
      </div>
      ${closable ? html`<div class="row">${button('Turn them back', () => this.session.dispatch({ type: 'close' }))}</div>` : ''}
      ${this.renderReview(scene)}`;
  }

  /** @internal */
  protected override renderReview({ piles }: PairsScene): TemplateResult {
    return html`<div class="piles">${piles.map((pile) => this.#renderPile(pile))}</div>`;
  }

  /** The seed picks the pairs from a deck that has more than the table takes. */
  #ownFace({ pair, twin }: Card): DeckFace | undefined {
    const card = this.#deck && Random.fromSeed(this.session.match?.seed ?? '').shuffled(this.#deck)[pair];
    return (twin && card?.twin) || card;
  }

  #renderFace(picture: Picture): TemplateResult {
    const own = this.#ownFace(picture);
    if (!own) return builtInPicture(picture.face);
    const longest = Math.max(...own.label.split(' ').map((word) => word.length));
    return own.image
      ? html`<img src=${own.image} alt=${own.label}>`
      : html`<span class="word" .style=${`--letters:${longest}`}>${own.label}</span>`;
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

  #renderCard(
    { state, turned, picture, flight }: TableCard,
    index: number,
    layout: Layout,
    current: boolean,
  ): TemplateResult {
    const { row = 0, column = 0 } = layout[index] ?? {};
    const face = turned > 0.5 ? picture : undefined;
    const [x, y, scale] = flight ? this.#flightPath(index, flight.seat) : [0, 0, 1];
    const along = flight?.progress ?? 0;
    const motion = `transform:translate(${x * along}px,${y * along}px) scale(${1 + (scale - 1) * along}) rotateY(${(turned - Number(!!face)) * 180}deg)`;
    const what = { down: 'face down', up: `face up, ${picture?.label}`, won: 'taken' }[state];
    return html`<button part="card" class="place ${flight ? 'flying' : ''}" .style=${`grid-area:${row + 1}/${column + 1}`}
      aria-label="Card ${index + 1}, row ${row + 1}, column ${column + 1}: ${what}" aria-disabled=${state !== 'down'}
      data-roving ?data-focus=${current} tabindex=${current ? 0 : -1} @click=${() => this.session.dispatch({ type: 'pick', index })}>
      ${state !== 'won' || flight ? html`<span class="card ${face ? '' : 'back'}" .style=${motion}>${face ? this.#renderFace(face) : BACK}</span>` : ''}
    </button>`;
  }

  #renderPile({ name, active, pictures }: Pile): TemplateResult {
    const rise = Math.min(3, 16 / pictures.length);
    const stack = pictures.map(
      (picture, index) =>
        html`<span class="card" .style=${`translate:0 ${-index * rise}px`}>${this.#renderFace(picture)}</span>`,
    );
    return html`<div part="pile" class="pile" aria-current=${active}>
      <span class="stack" aria-hidden="true">${stack}</span>
      <div><b><bdi>${name}</bdi></b><br><small>${plural(pictures.length, 'pair')}</small>
        ${pictures.length ? html`<span class="won" role="img" aria-label=${pictures.map(({ label }) => label).join(', ')}>${pictures.map((picture) => this.#renderFace(picture))}</span>` : ''}
      </div>
    </div>`;
  }
}
