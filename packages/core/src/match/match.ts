import { quote } from '../common/errors.ts';
import type { Bot, Game, GameId, GameTypes, Outcome, Reaction, Refusal, Timed } from '../definition/game.ts';
import type { Layout } from '../definition/layout.ts';
import { BotRunner } from '../host/bot-runner.ts';
import { History } from '../host/history.ts';
import { type Clip, ClipPlayer } from '../presenter/clips.ts';
import { timer } from '../timeline/timeline.ts';
import { FORMAT, type GameRecord, replay } from './record.ts';

/** The last move stays in view this long before a result may cover it. */
const FINALE_MS = 1400;

export interface MatchConfig<T extends GameTypes> {
  /** Drops decorative animation. @default false */
  readonly reducedMotion?: boolean;
  /** Supplies bots beyond the game's own. It is asked first, for each seat of each game. */
  bot?(name: string, game: GameId): Bot<T> | undefined;
}

/** A move that has just been made. */
export interface Played<T extends GameTypes> {
  readonly move: T['move'];
  readonly events: readonly T['event'][];
  /** What happened, in sentences. It may be empty. */
  readonly text: string;
}

/** One game being played. It has no clock of its own: time comes in through `advance`. */
export class Match<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly options: T['options'];
  readonly seed: string;
  readonly #config: MatchConfig<T>;
  readonly #history: History<T>;
  readonly #clips = new ClipPlayer();
  readonly #listeners = new Set<(played?: Played<T>) => void>();
  readonly #bots: BotRunner<T>;
  #view!: T['view'];
  #controls!: T['controls'];
  #outcome: Outcome | undefined;
  #notice = '';
  #caption: string | undefined;
  #elapsedMs: number;
  #sinceMoveMs = 0;
  #assisted: boolean;
  #paused = false;

  private constructor(game: Game<T>, given: unknown, config: MatchConfig<T>) {
    const { record, steps } = replay(game, given);
    this.game = game;
    this.options = record.options;
    this.seed = record.seed;
    this.#config = config;
    this.#history = new History(game.rules, record.options.players, steps, record.moves);
    this.#bots = new BotRunner(game, record.seed, () => this.#emit());
    this.#elapsedMs = record.elapsedMs ?? 0;
    this.#assisted = record.assisted ?? false;
    if (!game.rules.outcome(this.#state, 0)) this.#bots.seat(this.options.players, this.#config.bot);
    this.#settle();
    this.#clips.start(this.#latestClips());
    this.#clips.skipDecoration();
  }

  /** @throws InputError for bad options */
  static start<T extends GameTypes>(
    game: Game<T>,
    options: object,
    seed: string,
    config: MatchConfig<T> = {},
  ): Match<T> {
    return new Match(game, { format: FORMAT, game: game.id, options, seed, moves: [] }, config);
  }

  /** Goes on from a record or its JSON. @throws InputError */
  static load<T extends GameTypes>(game: Game<T>, record: unknown, config: MatchConfig<T> = {}): Match<T> {
    return new Match(game, record, config);
  }

  /** What the person at the screen may know. */
  get view(): T['view'] {
    return this.#view;
  }

  get scene(): T['scene'] {
    return this.game.scene(this.#view, this.#controls, this.#clips.motion);
  }

  get outcome(): Outcome | undefined {
    return this.#outcome;
  }

  /** It holds the seed, and so every secret. */
  get record(): GameRecord<T> {
    const { game, options, seed, elapsedMs } = this;
    return {
      format: FORMAT,
      game: game.id,
      options,
      seed,
      moves: [...this.#history.moves],
      elapsedMs,
      assisted: this.#assisted,
    };
  }

  /** The answer to the last input: why it was refused, or a hint. Empty when there is none. */
  get notice(): string {
    return this.#notice;
  }

  /** The notice as it reads beside the board, which shows the cells that the notice spells out. */
  get caption(): string {
    return this.#notice && (this.#caption ?? this.#notice);
  }

  get elapsedMs(): number {
    return Math.floor(this.#elapsedMs);
  }

  get sinceMoveMs(): number {
    return this.#sinceMoveMs;
  }

  get paused(): boolean {
    return this.#paused;
  }

  /** Whether a person has done anything worth saving. */
  get begun(): boolean {
    return this.#assisted || this.#history.lastChoice >= 0;
  }

  /** Whether it is a person's turn. */
  get awaitsPerson(): boolean {
    return !this.#bots.botsTurn && this.game.rules.turn(this.#state) !== undefined;
  }

  get animating(): boolean {
    return !this.#paused && this.#clips.playing;
  }

  /** Whether a bot's move or a hint is not known yet. */
  get thinking(): boolean {
    return this.#bots.thinking;
  }

  /** When `advance` or `think` next has something to do: 0 for the next frame, `undefined` for never. */
  get wakeInMs(): number | undefined {
    if (this.#paused) return undefined;
    if (this.#clips.playing || this.#bots.hasWork) return 0;
    const tick = this.game.clocked && !this.#outcome ? 1000 - (this.#elapsedMs % 1000) : Infinity;
    const wait = Math.min(tick, this.#waitFor(this.#due()));
    return wait === Infinity ? undefined : wait;
  }

  /** The listener hears of every change but the passing of time. Returns the way to stop listening. */
  subscribe(listener: (played?: Played<T>) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Acts on a key, named as in `KeyboardEvent.key`. Returns whether the key means anything here. */
  press(key: string, layout?: Layout): boolean {
    this.#awaitHint();
    const name = key.length === 1 ? key.toLowerCase() : key;
    const intent = this.game.controls.readKey(name, this.#controls, this.#view, layout);
    const noHint = name === 'h' && this.game.hints?.refuse?.(this.#controls, this.#view);
    if (noHint) this.#follow({ notice: noHint });
    else if (name === 'h' && this.game.hints) this.hint();
    else if (name === 'u' && this.game.undoable) this.undo();
    else if (intent) this.dispatch(intent);
    else return false;
    return true;
  }

  dispatch(intent: T['intent']): void {
    if (this.#paused) return;
    // A pointer that merely passes over the board should not cut an explanation short.
    if (intent.type !== 'point' && intent.type !== 'hover') {
      this.#clips.skipDecoration();
      this.#awaitHint();
    }
    const reaction = this.#outcome
      ? {}
      : this.game.controls.react(this.#controls, intent, this.#view, this.#sinceMoveMs);
    const kept = intent.type === 'hover' ? { notice: this.#notice, caption: this.#caption } : {};
    this.#follow({ ...kept, ...reaction });
  }

  /** Makes a person's move directly, without the controls. */
  play(move: T['move']): Refusal | undefined {
    if (this.#paused) return { refused: 'The game is paused.' };
    return this.#bots.botsTurn ? { refused: "It is the computer's turn." } : this.#commit(move);
  }

  advance(ms: number): void {
    if (!(ms >= 0 && ms < Infinity)) throw new RangeError(`Time must pass by 0 ms or more, not ${ms}.`);
    let left = ms;
    while (!this.#paused) {
      const due = this.#due();
      const wait = this.#waitFor(due);
      const step = Math.min(left, wait);
      this.#clips.advance(step);
      this.#sinceMoveMs += step;
      if (!this.#outcome) this.#elapsedMs += step;
      if (!due || wait > left) return;
      left -= step;
      this.#force(due.move);
    }
  }

  /** Makes the move that only waits for time to pass, without the wait. Returns whether there was one. */
  skipWait(): boolean {
    const due = this.#paused || this.thinking ? undefined : this.#due();
    if (due) this.#force(due.move);
    return due !== undefined;
  }

  /** Does one short slice of a bot's or a hint's thinking. Returns whether there was any to do. */
  think(): boolean {
    if (this.#paused || !this.#bots.hasWork) return false;
    this.#bots.step();
    this.#offerHint();
    return true;
  }

  /** Asks for a hint, which arrives as a `notice` and makes this a practice game. */
  hint(): void {
    if (this.#paused || this.#outcome || !this.#bots.askHint(this.#view, this.#history.moves.length)) return;
    this.#assisted = true;
    this.#follow({ notice: 'Thinking...' });
    this.#offerHint();
  }

  /** Counts help that came from outside the match as a hint. */
  markAssisted(): void {
    this.#assisted = true;
    this.#emit();
  }

  /** Takes back a person's last move with all that followed, which makes this a practice game. */
  undo(): void {
    if (!this.game.undoable || this.#paused || this.#outcome) return;
    const choice = this.#history.lastChoice;
    if (choice >= 0) {
      this.#assisted = true;
      this.#rewind(choice);
    }
    const notice = choice < 0 ? 'There is nothing to undo.' : 'Move taken back.';
    this.#follow({ notice, caption: `${notice} ${this.scene.status}` });
  }

  /** `return` says that the player has been away from this game altogether. */
  pause(cause: 'pause' | 'return' = 'pause'): void {
    const move = this.game.rules.interrupt?.(this.#state, cause);
    if (move) {
      this.#clips.clear();
      this.#force(move);
    }
    this.#paused = true;
    this.#emit();
  }

  resume(): void {
    this.#paused = false;
    this.#emit();
  }

  /** Starts the same deal afresh. A hint can't be forgotten, so a practice game stays one. */
  restart(): void {
    this.#bots.seat(this.options.players, this.#config.bot);
    this.#elapsedMs = 0;
    this.#rewind(0);
    this.resume();
  }

  /** Stops the bots and forgets the listeners. */
  close(): void {
    this.#listeners.clear();
    this.#paused = true;
    this.#bots.stop();
  }

  get #state(): T['state'] {
    return this.#history.latest.state;
  }

  /** The move that will be made if nobody acts. */
  #due(): Timed<T['move']> | undefined {
    return this.#bots.botsTurn ? this.#bots.due : this.game.rules.timed?.(this.#state);
  }

  #waitFor(due: Timed<T['move']> | undefined): number {
    return due ? Math.max(0, due.afterMs - this.#sinceMoveMs) : Infinity;
  }

  #follow({ controls, move, notice = '', caption }: Reaction<T>): void {
    this.#controls = controls ?? this.#controls;
    const refusal = move && this.play(move);
    if (move && !refusal) return;
    this.#notice = refusal?.refused ?? notice;
    this.#caption = caption;
    this.#emit();
  }

  #commit(move: T['move']): Refusal | undefined {
    const refusal = this.#history.push(move);
    if (refusal) return refusal;
    this.#settle(this.#controls);
    this.#clips.start(this.#latestClips());
    if (this.#config.reducedMotion) this.#clips.skipDecoration();
    const { events } = this.#history.latest;
    const sentences = events.map((event) => this.game.narrate(event, this.#view));
    this.#emit({ move, events, text: sentences.filter(Boolean).join(' ') });
    return undefined;
  }

  /** Commits a move of time or of a bot. A refusal here is a fault in the program and not in the input. */
  #force(move: T['move']): void {
    const refusal = this.#commit(move);
    if (refusal)
      throw new Error(`${this.game.title} refused its own move ${quote(move)}. ${refusal.refused}`);
  }

  #rewind(moves: number): void {
    this.#history.rewind(moves);
    this.#clips.clear();
    this.#settle();
  }

  /** Brings all that follows from the state up to date. */
  #settle(controls?: T['controls']): void {
    const { rules } = this.game;
    this.#bots.follow(this.#state, this.#history.moves.length);
    const firstPerson = this.options.players.findIndex(({ bot }) => !bot);
    const viewer = this.awaitsPerson || firstPerson < 0 ? rules.turn(this.#state) : firstPerson;
    this.#view = rules.view(this.#state, viewer ?? 0);
    this.#controls = this.game.controls.settle(this.#view, controls);
    this.#outcome = rules.outcome(this.#state, this.elapsedMs);
    this.#notice = '';
    this.#sinceMoveMs = 0;
  }

  #latestClips(): Clip[] {
    const clips = this.#history.latest.events.flatMap((event) => this.game.animate(event));
    return this.#outcome ? [...clips, { key: 'finale', timeline: timer(FINALE_MS) }] : clips;
  }

  /** Input that follows a request for a hint is meant for that hint, however soon it comes. */
  #awaitHint(): void {
    while (!this.#bots.botsTurn && this.think());
  }

  #offerHint(): void {
    const move = this.#bots.takeHint();
    if (move) this.#follow(this.game.hints?.offer(this.#controls, move, this.#view) ?? {});
  }

  #emit(played?: Played<T>): void {
    for (const listener of this.#listeners) listener(played);
  }
}
