import type { Bot, Game, Player } from '@noggin/core';
import { type IngeniousScene, type IngeniousTypes, ingenious, type RuleSet } from '@noggin/core/ingenious';
import { strategyBot } from '@noggin/core/referee';
import type { StrategySource } from '@noggin/core/strategy';
import { picture, seatPanel, tableStyles } from '@noggin/ingenious-pictures/dom';
import { boardSvg, describeHand, handSvg } from '@noggin/ingenious-pictures/svg';
import { type CSSResultGroup, css, html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button } from '../shell/button.ts';
import { GameElement, NUMERIC } from '../shell/game-element.ts';
import { BoardPointer } from './board-pointer.ts';

/** The bot that the page's `strategy` plays as. */
const CUSTOM = 'custom';

const styles = css`
  .board { border-radius: 12px; cursor: pointer; user-select: none; }
  .board svg { max-height: var(--noggin-board-height, max(280px, 100vh - 290px)); }
  .board.placing { touch-action: pinch-zoom; }
  .side { display: grid; gap: 10px; }
  .hand { display: grid; grid-template-columns: repeat(6, minmax(0, 84px)); gap: 4px; justify-content: center; }
  .hand button { min-height: 44px; padding: 2px; border: 2px solid transparent; border-radius: 12px; background: var(--raised); }
  .hand [aria-pressed='true'] { border-color: var(--accent); outline: 2px solid var(--accent); translate: 0 -4px; }
  .hand small { display: block; line-height: 1; }
  .facts { display: flex; gap: 12px; justify-content: space-between; min-height: 2.8em; }
  .news { display: grid; min-height: 1.4em; font-size: 0.875em; }
  [data-aimed] { scroll-margin: 24px; }
  .facts small { flex: none; }
  .side .row { flex-wrap: nowrap; gap: 4px; }
  .side .button { flex: auto; padding: 4px; font-size: 0.875em; }
  .seat { padding: 4px 12px; }
  .result .board svg { max-height: 420px; }
  .art svg { height: 110px; margin: auto; }
  @container (min-width: 640px) {
    .table:not(.crowded) .hand { grid-template-columns: repeat(3, minmax(0, 84px)); }
    .board svg { max-height: var(--noggin-board-height, max(420px, 100vh - 230px)); }
  }
`;

/**
 * Ingenious: the hexagonal tile game by Reiner Knizia, for two to six.
 *
 * @tagname noggin-ingenious
 * @csspart tile - Each tile in the hand.
 * @csspart seat - Each player's name and score.
 * @cssprop --noggin-tile - The piece that joins a tile's halves.
 */
export class NogginIngenious extends GameElement<IngeniousTypes> {
  static override properties: PropertyDeclarations = {
    players: NUMERIC,
    rules: {},
    strategy: { attribute: false },
  };
  static override styles: CSSResultGroup = [GameElement.styles, tableStyles, styles];

  /** A count from 2 to 6, or names and bots: `North,bot:expert`. By default, a person against `balanced`. */
  declare players: number | string | readonly (string | Player)[] | undefined;
  /** By default `classic`. */
  declare rules: RuleSet | undefined;
  /** A strategy of the page's own. It plays as `bot:custom`, and takes the seats that `players` doesn't name. */
  declare strategy: StrategySource | undefined;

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
    const tiles = [
      ['red', 'orange'],
      ['yellow', 'green'],
      ['blue', 'purple'],
      ['green', 'red'],
    ] as const;
    return html`${picture(
      handSvg(
        tiles.map(([c0, c1]) => ({ c0, c1 })),
        2,
      ),
    )}`;
  }

  /** @internal */
  protected renderTable(scene: IngeniousScene): TemplateResult {
    const { board, step, seats, bagSize, bonus } = scene;
    const pointer = this.#pointer;
    const news = seats.flatMap(({ lastTurn }) => lastTurn?.text ?? []);
    return html`<div class="table ${seats.length > 2 ? 'crowded' : ''}">
      <div part="board" class="board ${step === 'place' ? 'placing' : ''}" data-focus tabindex="0" role="application"
        aria-label="Board. The arrows move your tile, R rotates it and Enter places it."
        @pointerdown=${pointer.down} @pointermove=${pointer.move} @pointerleave=${pointer.leave} @click=${pointer.click} @contextmenu=${pointer.rotate}>${picture(boardSvg(board))}</div>
      <div class="side">
        <div class="hand" role="group" aria-label="Hand">${this.#renderHand(scene)}</div>
        <div class="row">${keyed(step, this.#renderActions(scene))}</div>
        <p class="facts"><span>${bonus ? html`<b>Bonus!</b> ` : ''}${board.preview?.text}</span><small>Bag: ${bagSize}</small></p>
        <p class="news">${news.map((sentence) => html`<bdi>${sentence}</bdi>`)}</p>
        <div class="seats">${seats.map((seat) => seatPanel(seat))}</div>
      </div>
    </div>`;
  }

  /** @internal */
  protected override renderReview({ board, seats }: IngeniousScene): TemplateResult {
    return html`<div class="board">${picture(boardSvg(board), 'The final board.')}</div><div class="seats">${seats.map((seat) => seatPanel(seat))}</div>`;
  }

  /** @internal */
  protected override describeCursor({ board: { preview } }: IngeniousScene): string {
    return preview ? `${preview.label}. ${preview.text}` : '';
  }

  #renderHand({ hand, selected }: IngeniousScene): TemplateResult[] {
    return hand.map(
      (
        tile,
        index,
      ) => html`<button part="tile" aria-label="${index + 1}: ${tile ? describeHand([tile]) : 'covered'}" aria-pressed=${index === selected}
        @click=${() => this.session.dispatch({ type: 'choose', tile: index })}>${picture(handSvg([tile], 1))}<small>${index + 1}</small></button>`,
    );
  }

  #renderActions({ step }: IngeniousScene): TemplateResult[] {
    const { session } = this;
    const send = (label: string, intent: IngeniousTypes['intent'], primary = false): TemplateResult =>
      button(label, () => session.dispatch(intent), primary);
    const undo = button('Undo', () => session.act((match) => match.undo()));
    const help = [this.hintButton(), undo];
    if (step === 'uncover') return [send('Show my hand', { type: 'uncover' }, true), undo];
    if (step === 'swap')
      return [send('Swap', { type: 'swap' }, true), send('Keep', { type: 'keep' }), ...help];
    return [
      send('Place', { type: 'place' }, step === 'place'),
      send('Rotate', { type: 'rotate', step: 1 }),
      send('Flip', { type: 'flip' }),
      ...help,
    ];
  }
}
