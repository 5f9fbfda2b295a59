import { Random } from '../common/random.ts';
import type { Bot, Hints } from '../definition/bots.ts';
import type { Timed } from '../definition/rules.ts';
import type { GameTypes } from '../definition/types.ts';
import { Thinking } from './thinking.ts';

/** A bot waits this long, so that people can follow its moves. */
const BOT_PACE_MS = 900;
/** Even in a hurry each move is drawn, and a table of bots doesn't hold up the screen. */
const HURRIED_PACE_MS = 60;

/** Forked by the move's number for each thought, so that a resumed game goes on as it would have. */
export function chanceFor(purpose: 'bot' | 'hint', seed: string): Random {
  return Random.fromSeed(`${purpose} ${seed}`);
}

/** The bots of a game, and the one thought that may be under way: a bot's move, or a person's hint. */
export class BotRunner<T extends GameTypes> {
  readonly #seed: string;
  readonly #wake: () => void;
  #bots: readonly (Bot<T> | undefined)[] = [];
  #thinking: Thinking<T['move']> | undefined;
  /** The bot whose turn it is. */
  #mover: Bot<T> | undefined;
  #paceMs = BOT_PACE_MS;

  /** `wake` is called when a promised move has arrived. */
  constructor(seed: string, wake: () => void) {
    this.#seed = seed;
    this.#wake = wake;
  }

  get botsTurn(): boolean {
    return this.#mover !== undefined;
  }

  /** Whether a move or a hint is not known yet. */
  get thinking(): boolean {
    return this.#thinking !== undefined && !this.#thinking.choice;
  }

  /** Whether the bot in turn has chosen its move. */
  get hasChosen(): boolean {
    return this.botsTurn && this.#thinking?.choice !== undefined;
  }

  get hasWork(): boolean {
    return this.#thinking?.hasWork ?? false;
  }

  /** The move that the bot in turn has chosen, or that will be made for it if it takes too long. */
  get due(): Timed<T['move']> | undefined {
    const move = this.#thinking?.choice;
    if (move) return { afterMs: this.#paceMs, move };
    return this.#mover?.overdue;
  }

  /** Takes the bots of a new game, by seat. */
  seat(bots: readonly (Bot<T> | undefined)[]): void {
    this.#bots = bots;
    this.#paceMs = BOT_PACE_MS;
  }

  /** Shortens the bots' waits until it is a person's turn. */
  hurry(): void {
    if (this.botsTurn) this.#paceMs = HURRIED_PACE_MS;
  }

  stop(): void {
    for (const bot of this.#bots) bot?.stop?.();
  }

  /** Drops any thought and, if a bot has the seat in turn, sets it thinking. */
  beginTurn(turn: number | undefined, viewOf: (seat: number) => T['view'], moves: number): void {
    this.#mover = turn === undefined ? undefined : this.#bots[turn];
    if (!this.#mover) this.#paceMs = BOT_PACE_MS;
    const thought = this.#mover?.think(viewOf(turn ?? 0), chanceFor('bot', this.#seed).fork(moves));
    this.#thinking = thought && new Thinking(thought, this.#wake);
  }

  /** Returns false if a thought is under way already. */
  beginHint(hints: Pick<Hints<T>, 'think'>, view: T['view'], moves: number): boolean {
    if (this.#thinking) return false;
    this.#thinking = new Thinking(hints.think(view, chanceFor('hint', this.#seed).fork(moves)), this.#wake);
    return true;
  }

  step(): void {
    this.#thinking?.step();
  }

  /** The hint, once, when it is ready. */
  takeHint(): T['move'] | undefined {
    const move = this.#mover ? undefined : this.#thinking?.choice;
    if (move) this.#thinking = undefined;
    return move;
  }
}
