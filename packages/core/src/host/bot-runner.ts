import { Random } from '../common/random.ts';
import type { Bot, Game, GameId, GameTypes, Timed } from '../definition/game.ts';
import { Thinking } from '../definition/thought.ts';
import { type Player, unknownBot } from '../match/players.ts';

/** A bot waits this long, so that people can follow its moves. */
const BOT_PACE_MS = 900;

/** Forked by the move's number for each thought, so that a resumed game goes on as it would have. */
export function chanceFor(purpose: 'bot' | 'hint', seed: string): Random {
  return Random.fromSeed(`${purpose} ${seed}`);
}

/** The bots of a match, and the one thought that may be under way: a bot's move, or a person's hint. */
export class BotRunner<T extends GameTypes> {
  readonly #game: Game<T>;
  readonly #seed: string;
  readonly #wake: () => void;
  #bots: (Bot<T> | undefined)[] = [];
  #thinking: Thinking<T['move']> | undefined;
  /** The bot whose turn it is. */
  #mover: Bot<T> | undefined;

  /** `wake` is called when a promised move has arrived. */
  constructor(game: Game<T>, seed: string, wake: () => void) {
    this.#game = game;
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

  get hasWork(): boolean {
    return this.#thinking?.hasWork ?? false;
  }

  /** The move that the bot in turn has chosen, or that will be made for it if it takes too long. */
  get due(): Timed<T['move']> | undefined {
    const move = this.#thinking?.choice;
    if (move) return { afterMs: BOT_PACE_MS, move };
    return this.#mover?.overdue;
  }

  /** Gives each bot's seat a fresh bot. @throws InputError */
  seat(players: readonly Player[], supply?: (name: string, game: GameId) => Bot<T> | undefined): void {
    this.stop();
    this.#bots = players.map(({ bot: name }) => {
      if (name === undefined) return undefined;
      const bot = supply?.(name, this.#game.id) ?? this.#game.bot?.(name);
      if (bot) return bot;
      throw unknownBot(this.#game.seating, name);
    });
  }

  stop(): void {
    for (const bot of this.#bots) bot?.stop?.();
  }

  /** Drops any thought, and sets the bot thinking whose turn it now is. */
  follow(state: T['state'], moves: number): void {
    const { rules } = this.#game;
    const turn = rules.turn(state) ?? -1;
    this.#mover = this.#bots[turn];
    const thought = this.#mover?.think(rules.view(state, turn), chanceFor('bot', this.#seed).fork(moves));
    this.#thinking = thought && new Thinking(thought, this.#wake);
  }

  /** Returns whether there is a hint to be had now. */
  askHint(view: T['view'], moves: number): boolean {
    if (this.#thinking || !this.#game.hints) return false;
    this.#thinking = new Thinking(
      this.#game.hints.think(view, chanceFor('hint', this.#seed).fork(moves)),
      this.#wake,
    );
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
