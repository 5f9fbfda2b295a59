import type { Bot, Game, Player } from '@noggin/core';
import {
  type IngeniousScene,
  type IngeniousTypes,
  ingenious,
  type RuleSet,
  type Tile,
} from '@noggin/core/ingenious';
import { strategyBot } from '@noggin/core/referee';
import type { StrategySource } from '@noggin/core/strategy';
import { picture, seatPanel, tableStyles } from '@noggin/ingenious-pictures/dom';
import { boardSvg, handSvg } from '@noggin/ingenious-pictures/svg';
import { type CSSResultGroup, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { numberOrText } from '../../element/converters.ts';
import { GameElement } from '../../element/game-element.ts';
import { actionButton, type ButtonOptions, button } from '../../screens/button.ts';
import { BoardPointer } from './board-pointer.ts';
import { styles } from './styles.ts';
import { words } from './words/index.ts';

/** The bot that the page's `strategy` plays as. */
const CUSTOM = 'custom';

const ART: readonly Tile[] = [
  { c0: 'red', c1: 'orange' },
  { c0: 'yellow', c1: 'green' },
  { c0: 'blue', c1: 'purple' },
  { c0: 'green', c1: 'red' },
];

function seatPanels({ seats }: IngeniousScene): TemplateResult {
  return html`<div class="seats">${seats.map((seat) => seatPanel(seat))}</div>`;
}

/**
 * Ingenious: the hexagonal tile game by Reiner Knizia, for two to six.
 *
 * @tagname noggin-ingenious
 * @csspart tile - Each tile in the hand.
 * @csspart seat - Each player's name and score.
 * @cssprop --noggin-tile - The piece that joins a tile's halves.
 */
export class NogginIngenious extends GameElement<IngeniousTypes> {
  static override styles: CSSResultGroup = [GameElement.styles, tableStyles, styles];

  /** A count from 2 to 6, or names and bots: `North,bot:expert`. By default, a person against `balanced`. */
  @property({ converter: numberOrText }) players: number | string | readonly (string | Player)[] | undefined;
  /** By default `classic`. */
  @property() rules: RuleSet | undefined;
  /** A strategy of the page's own. It plays as `bot:custom`, and takes the seats that `players` doesn't name. */
  @property({ attribute: false }) strategy: StrategySource | undefined;

  readonly #pointer = new BoardPointer(this.session);

  /** @internal */
  protected game(): Game<IngeniousTypes> {
    const { seating } = ingenious;
    return this.strategy
      ? { ...ingenious, seating: { ...seating, bots: [...seating.bots, CUSTOM], opponent: CUSTOM } }
      : ingenious;
  }

  /** @internal */
  protected override bot(name: string): Bot<IngeniousTypes> | undefined {
    return name === CUSTOM && this.strategy ? strategyBot(this.strategy) : undefined;
  }

  /** @internal */
  protected renderArt(): TemplateResult {
    return html`${picture(handSvg(ART, 2))}`;
  }

  /** @internal */
  protected renderTable(scene: IngeniousScene): TemplateResult {
    const { board, step, seats, hand, selected, bagSize, bonus } = scene;
    const news = seats.flatMap(({ lastTurn }) => lastTurn?.text ?? []);
    // Each step gets new buttons, so that a focused button never changes its meaning.
    return html`
      <div class=${classMap({ table: true, crowded: seats.length > 2 })}>
        ${this.#renderBoard(scene)}
        <div class="side">
          <div class="hand" role="group" aria-label=${words.hand}>
            ${hand.map((tile, index) => this.#renderTile(tile, index, index === selected))}
          </div>
          <div class="row">${keyed(step, this.#renderButtons(scene))}</div>
          <p class="facts">
            <span>${bonus ? html`<b>${words.bonus}</b>` : nothing} ${board.preview?.text}</span>
            <small>${words.bag(bagSize)}</small>
          </p>
          <p class="news">${news.map((sentence) => html`<bdi>${sentence}</bdi>`)}</p>
          ${seatPanels(scene)}
        </div>
      </div>
    `;
  }

  /** @internal */
  protected override renderReview(scene: IngeniousScene): TemplateResult {
    return html`
      <div class="board">${picture(boardSvg(scene.board), words.finalBoard)}</div>
      ${seatPanels(scene)}
    `;
  }

  /** @internal */
  protected override describeCursor({ board: { preview } }: IngeniousScene): string {
    return preview ? words.preview(preview) : '';
  }

  #renderBoard({ board, step }: IngeniousScene): TemplateResult {
    const pointer = this.#pointer;
    return html`
      <div
        part="board"
        class=${classMap({ board: true, placing: step === 'place' })}
        role="application"
        aria-label=${words.board}
        tabindex="0"
        data-focus
        @pointerdown=${pointer.down}
        @pointermove=${pointer.move}
        @pointerleave=${pointer.leave}
        @click=${pointer.click}
        @contextmenu=${pointer.rotate}
      >
        ${picture(boardSvg(board))}
      </div>
    `;
  }

  #renderTile(tile: Tile | undefined, index: number, selected: boolean): TemplateResult {
    return html`
      <button
        part="tile"
        aria-label=${words.tile(index + 1, tile)}
        aria-pressed=${selected}
        @click=${() => this.session.dispatch({ type: 'choose', tile: index })}
      >
        ${picture(handSvg([tile], 1))}
        <small>${index + 1}</small>
      </button>
    `;
  }

  #renderButtons({ step }: IngeniousScene): (TemplateResult | undefined)[] {
    const { buttons } = words;
    const send = (label: string, intent: IngeniousTypes['intent'], options?: ButtonOptions): TemplateResult =>
      button(label, () => this.session.dispatch(intent), options);
    const undo = actionButton(this.actions, 'undo');
    if (step === 'uncover') return [send(buttons.uncover, { type: 'uncover' }, { primary: true }), undo];
    const moves =
      step === 'swap'
        ? [send(buttons.swap, { type: 'swap' }, { primary: true }), send(buttons.keep, { type: 'keep' })]
        : [
            send(buttons.place, { type: 'place' }, { primary: step === 'place' }),
            send(buttons.rotate, { type: 'rotate', step: 1 }),
            send(buttons.flip, { type: 'flip' }),
          ];
    return [...moves, this.hintButton(), undo];
  }
}
