import { InputError } from '../common/errors.ts';
import { Listeners } from '../common/listeners.ts';
import type { Game } from '../definition/game.ts';
import type { Layout } from '../definition/layout.ts';
import type { GameTypes, Player } from '../definition/types.ts';
import { Match, type MatchConfig } from '../match/match.ts';
import { withoutSecrets } from '../match/options.ts';
import type { Played } from '../presenter/presenter.ts';
import type { Save } from '../storage/saves.ts';
import type { Words } from '../words/en.ts';
import { type Action, type ActionHandlers, actionsOn } from './actions.ts';
import { Attempt, type AttemptEnvironment, continues } from './attempt.ts';
import { MatchLoop, type Pace } from './match-loop.ts';
import { type Placing, placingsOf, verdictsOf } from './placings.ts';
import { ScreenStack } from './screen-stack.ts';
import { type Screen, type Screens, screenForKey, topScreen } from './screens.ts';

/** What an app lends to a session. */
export interface Environment<T extends GameTypes = GameTypes> extends MatchConfig<T>, AttemptEnvironment {
  /** The first screen, and where leaving a game leads. */
  readonly home: 'menu' | 'setup';
  /** @default 'real' */
  readonly pace?: Pace;
  readonly words: Words;
}

/** A person at an app: the screen they see and the match they play, run on a clock and kept in an archive. */
export class Session<T extends GameTypes = GameTypes> {
  readonly environment: Environment<T>;
  readonly #loop: MatchLoop<T>;
  readonly #listeners = new Listeners<[played?: Played<T>]>();
  readonly #screens: ScreenStack;
  #attempt: Attempt<T> | undefined;
  #caughtUp = false;
  #deals = 0;
  #verdicts = new Map<string, string>();

  constructor(environment: Environment<T>) {
    this.environment = environment;
    this.#screens = new ScreenStack(environment.home);
    this.#loop = new MatchLoop({
      clock: environment.clock,
      pace: environment.pace,
      matchChanged: (played) => this.#store(played),
      screen: {
        advance: (ms) => this.#screens.advance(ms),
        wakeInMs: () => (this.#screens.entering ? 0 : undefined),
        changed: () => {
          if (this.screen === 'play' && this.match?.outcome && !this.match.animating) this.#show(['result']);
          this.#listeners.emit();
        },
      },
    });
  }

  get words(): Words {
    return this.environment.words;
  }

  get screen(): Screen {
    return this.#screens.top;
  }

  /** The screen beneath any pause, help or scores. */
  get base(): Screen {
    return this.#screens.base;
  }

  /** How far the screen has come in, from 0 to 1. */
  get entrance(): number {
    return this.#screens.entrance;
  }

  /** Read it freely, but change it through `act`. */
  get match(): Match<T> | undefined {
    return this.#loop.match;
  }

  /** How many games have been started, restarted or loaded. */
  get deals(): number {
    return this.#deals;
  }

  /** Changes whenever the same press would come to mean something else. */
  get stage(): string {
    const match = this.screen === 'play' ? this.match : undefined;
    return [this.screen, this.#deals, match?.game.controls.stage?.(match.scene)].join();
  }

  /** Whether the game in hand will stay off the scoreboard, however it ends. */
  get practice(): boolean {
    return this.environment.archive.stores && Boolean(this.#attempt?.repeat || this.match?.record.assisted);
  }

  /** What a player should know about this go at the deal. It is mostly empty. */
  get remark(): string {
    const { repeat, caughtUp } = this.words.session;
    return this.#attempt?.repeat ? repeat : this.#caughtUp ? caughtUp : '';
  }

  get saved(): boolean {
    return this.#attempt?.saved ?? false;
  }

  /** After a game, its players from first to last. */
  get placings(): Placing[] {
    const { match } = this;
    return match?.outcome ? placingsOf(match.outcome, match.options.players, this.#verdicts) : [];
  }

  /** What a player can ask for on a screen, by default the one showing. An app adds what only it can do, such as `quit`. */
  actions(own: ActionHandlers = {}, screen: Screen = this.screen): Action[] {
    const game = this.match?.game;
    const goTo = (to: Screen | 'back') => (): void => this.go(to);
    const handlers: ActionHandlers = {
      hint: game?.hints && (() => this.press('h')),
      undo: game?.undoable ? () => this.press('u') : undefined,
      pause: goTo('pause'),
      resume: goTo('back'),
      restart: () => this.restart(),
      newGame: () => this.playAgain(),
      playAgain: () => this.playAgain(),
      help: goTo('help'),
      scores: goTo('scores'),
      menu: this.environment.home === 'menu' ? goTo('menu') : undefined,
      back: goTo('back'),
    };
    return actionsOn(screen, { ...handlers, ...own }, this.words);
  }

  /** At the instant pace, resolves once only a person can move, or the game is over. */
  settled(): Promise<void> {
    return this.#loop.settled();
  }

  /** The listener hears whenever there is something new to draw, and of each move. */
  subscribe(listener: (played?: Played<T>) => void): () => void {
    return this.#listeners.add(listener);
  }

  /** Deals a game, and remembers its people's names. Without a seed the deal is new. @throws InputError */
  start(game: Game<T>, options: object, seed?: string): void {
    const match = Match.start(game, options, seed ?? this.environment.newSeed(), this.environment);
    this.environment.archive.names.remember(match.options.players);
    this.#open(match, { fresh: seed === undefined });
  }

  /** Goes on from a record, exactly where it stopped, and in its save if it has one here. @throws InputError */
  load(game: Game<T>, given: unknown): void {
    const match = Match.load(game, given, this.environment);
    const { record, outcome } = match;
    const saves = outcome ? [] : this.environment.archive.saves.list(game);
    this.#open(match, { save: saves.find((save) => continues(record, save.record)) });
  }

  /** Goes on with a game that its player left a while ago, as it is stored by now. @throws InputError */
  resume({ game, key }: Pick<Save<T>, 'game' | 'key'>): void {
    const save = this.environment.archive.saves.open(game, key);
    if (!save) throw new InputError(this.words.session.saveGone);
    this.#returnTo(save);
  }

  /** The same deal from its start. A hint can't be forgotten, so a practice game stays one. */
  restart(): void {
    if (!this.match) return;
    const { game, record } = this.match;
    const match = Match.load(game, { ...record, moves: [], elapsedMs: 0 }, this.environment);
    this.#loop.act(() => {
      this.#attempt?.abandon();
      this.#open(match, {});
    });
  }

  /** A new deal with the same settings and, unless others are given, the same players. @throws InputError */
  playAgain(players?: readonly Player[]): void {
    if (!this.match) return;
    const { game, options } = this.match;
    const again = { ...withoutSecrets(game, options), players: players ?? options.players };
    const match = Match.start(game, again, this.environment.newSeed(), this.environment);
    if (players) this.environment.archive.names.remember(match.options.players);
    this.#open(match, { fresh: true });
  }

  go(to: Screen | 'back'): void {
    this.#loop.act(() => {
      const screens = this.#screens.route(to);
      if (!screens) return;
      if (topScreen(screens) === 'play') this.#catchUp();
      this.#show(screens);
    });
  }

  /** Acts on a key, named as in `KeyboardEvent.key`. Returns whether the key means anything here. */
  press(key: string, layout?: Layout): boolean {
    const to = screenForKey(this.screen, key);
    if (to) this.go(to);
    return Boolean(to || (this.screen === 'play' && this.act((match) => match.press(key, layout))));
  }

  dispatch(intent: T['intent']): void {
    this.act((match) => match.dispatch(intent));
  }

  /** Changes the match, if there is one, at the clock's present time. */
  act<Value>(change: (match: Match<T>) => Value): Value | undefined {
    return this.#loop.act(() => this.match && change(this.match));
  }

  /** Pauses, saves and leaves no timer running. Any later call wakes the session again. */
  suspend(): void {
    this.#loop.act(() => {
      if (this.screen === 'play') this.#show(this.match?.outcome ? ['result'] : ['play', 'pause']);
      this.#screens.skipEntrance();
    });
  }

  /** Saves, and stops the bots for good. */
  close(): void {
    this.suspend();
    this.match?.close();
  }

  /** Nobody can have seen a `fresh` deal. */
  #open(match: Match<T>, { save, fresh }: { save?: Save<T> | undefined; fresh?: boolean }): void {
    this.#loop.act(() => {
      this.match?.close();
      this.#attempt?.save();
      const attempt = new Attempt(this.environment, match, save);
      if (!fresh && !match.outcome) attempt.checkForRepeat();
      this.#attempt = attempt;
      this.#caughtUp = false;
      this.#deals++;
      this.#verdicts = new Map();
      this.#loop.run(match);
      this.#show(['play']);
    });
  }

  /** A clock that has shown `leastMs` is never set back. */
  #returnTo(save: Save<T>, leastMs = 0): void {
    const { game, record, draft } = save;
    const match = Match.load(
      game,
      { ...record, elapsedMs: Math.max(leastMs, record.elapsedMs ?? 0) },
      this.environment,
    );
    for (const intent of game.controls.draft?.read(draft) ?? []) match.dispatch(intent);
    match.pause('return');
    this.#open(match, { save });
  }

  /** While a game was paused, another window may have played on in its save, or played its deal. */
  #catchUp(): void {
    const newer = this.#attempt?.newer;
    if (newer) {
      this.#returnTo(newer, this.match?.elapsedMs);
      this.#caughtUp = true;
    } else if (!this.match?.outcome) this.#attempt?.checkForRepeat();
  }

  #show(screens: Screens): void {
    const wasPlaying = this.screen === 'play';
    this.#screens.show(screens);
    if (this.environment.reducedMotion) this.#screens.skipEntrance();
    if (this.screen === 'play') this.match?.resume();
    else if (wasPlaying) this.match?.pause();
    if (this.screen === 'menu' || this.screen === 'setup') this.match?.close();
  }

  #store(played: Played<T> | undefined): void {
    if (played && this.match?.outcome) this.#finish();
    else this.#attempt?.save();
    if (played) this.#listeners.emit(played);
  }

  #finish(): void {
    const earlier = this.environment.archive.results();
    this.#verdicts = verdictsOf(this.#attempt?.finish() ?? [], earlier, this.words);
  }
}
