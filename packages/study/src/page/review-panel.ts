import type { MoveReview, PlayedGame, Review } from '@noggin/core/definition/review';
import { highlightsOf } from '@noggin/core/games/ingenious/review/analysis';
import type { ReviewedMove } from '@noggin/core/games/ingenious/review/moves';
import type { Frame } from '@noggin/core/games/ingenious/viewer/frames';
import { type IngeniousTypes, ingenious } from '@noggin/core/ingenious';
import { Analysis } from '@noggin/core/viewer/analysis';
import { reviewerOf } from '@noggin/core/viewer/reviewer';
import { chartView } from '@noggin/theme/chart';
import { browserClock } from '@noggin/theme/clock';
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { betterFrame, gameIn } from '../study.ts';

interface Work {
  readonly game: PlayedGame<IngeniousTypes>;
  readonly analysis: Analysis<IngeniousTypes>;
}

/** A game's graph and its better moves. They take some seconds, so they are worked out here, and only on request. */
export class ReviewPanel {
  readonly #host: ReactiveControllerHost;
  readonly #seek: (index: number) => void;
  /** By record, so that a game that is come back to keeps its review. */
  readonly #works = new WeakMap<object, Work>();
  #record: object | undefined;
  #seat: number | undefined;
  /** The move whose better one is on the board. */
  #shown: number | undefined;

  constructor(host: ReactiveControllerHost, seek: (index: number) => void) {
    this.#host = host;
    this.#seek = seek;
  }

  get mistakes(): readonly MoveReview<IngeniousTypes>[] {
    return this.#work?.analysis.review?.moves.filter(({ better }) => better) ?? [];
  }

  /** A state has no record, and so no review. */
  offer(record: object | undefined, seat: number | undefined): void {
    this.#work?.analysis.stop();
    this.#record = record;
    this.#seat = seat;
    this.#shown = undefined;
    this.#work?.analysis.run();
  }

  /** If `move` turns out to be a mistake, its better move is shown. */
  start(move?: number): void {
    if (!this.#record) return;
    const changed = (): void => this.#host.requestUpdate();
    if (!this.#work) {
      const game = gameIn(this.#record);
      const environment = { clock: browserClock, reducedMotion: true, changed };
      this.#works.set(this.#record, {
        game,
        analysis: new Analysis(environment, reviewerOf(ingenious).analyse(game)),
      });
    }
    this.#shown = move;
    this.#work?.analysis.run();
    changed();
  }

  betterFrameAt(index: number, frames: readonly Frame[]): Frame | undefined {
    const mistake = this.mistakes.find(({ move }) => move === index && move === this.#shown);
    return mistake && this.#work && betterFrame(this.#work.game, frames, mistake);
  }

  render(index: number): TemplateResult | undefined {
    if (!this.#record) return undefined;
    const analysis = this.#work?.analysis;
    if (!analysis) return html`<button class="button" @click=${() => this.start()}>Review this game</button>`;
    if (analysis.review) return this.#renderReview(analysis.review, index);
    return html`<label class="working">Reviewing the game<progress .value=${analysis.progress}></progress></label>`;
  }

  get #work(): Work | undefined {
    return this.#record && this.#works.get(this.#record);
  }

  #renderReview({ chart, summary, moves }: Review<IngeniousTypes>, index: number): TemplateResult {
    const own = moves.filter(({ seat }) => seat === (this.#seat ?? seat)) as ReviewedMove[];
    const highlights = highlightsOf(own, this.#work?.game.options.players ?? []);
    const isMistake = this.mistakes.some(({ move }) => move === index);
    const isShown = isMistake && this.#shown === index;
    const highlight = (move: number, label: string): TemplateResult =>
      html`<button class="link" aria-current=${move === index} @click=${() => this.#show(move, true)}>${label}</button>`;
    return html`
      ${chart ? chartView(chart, { cursor: index, seek: this.#seek }) : nothing}
      <div class="highlights">${highlights.map(({ move, label }) => highlight(move, label))}</div>
      <details><summary>How the game went</summary><small>${summary.join(' ')}</small></details>
      <button class="button" aria-disabled=${!isMistake} @click=${() => isMistake && this.#show(index, !isShown)}>
        ${isShown ? 'Show what was played' : 'Show the better move'}
      </button>
    `;
  }

  #show(move: number, better: boolean): void {
    this.#shown = better ? move : undefined;
    this.#seek(move);
    this.#host.requestUpdate();
  }
}
