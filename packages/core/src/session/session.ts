import type { Game, GameTypes } from '../match/game.ts';
import type { Layout } from '../match/layout.ts';
import { Match, type MatchConfig, type Played } from '../match/match.ts';
import { defaultName, nameAt } from '../match/players.ts';
import type { Archive } from '../results/archive.ts';
import { verdict } from '../results/ranking.ts';
import { resultsOf } from '../results/result.ts';
import { easeOut } from '../timeline/easing.ts';
import { tween } from '../timeline/timeline.ts';
import { type Clock, Driver } from './clock.ts';
import { navigate, type Screen, type Screens, screenForKey, topScreen } from './screens.ts';

/** Thinking takes about this much of each frame, which leaves the rest to input and drawing. */
const THINKING_MS = 10;
const ENTRANCE_MS = 220;

/** What an app lends to a session. */
export interface Host<T extends GameTypes = GameTypes> extends MatchConfig<T> {
  readonly clock: Clock;
  readonly archive: Archive;
  /** The first screen, and where leaving a game leads. */
  readonly home: 'menu' | 'setup';
  /** The present moment in ISO 8601. */
  date(): string;
  newSeed(): string;
}

export interface Placing {
  readonly name: string;
  readonly place: number;
  readonly text: string;
  /** Their place on the scoreboard, as a sentence. Bots have none. */
  readonly verdict: string | undefined;
}

/** A person at an app: the screen they see and the match they play, run on a clock and kept in an archive. */
export class Session<T extends GameTypes = GameTypes> {
  readonly host: Host<T>;
  readonly #driver: Driver;
  readonly #listeners = new Set<(played?: Played<T>) => void>();
  readonly #entrance = tween({ from: 0, to: 1, duration: ENTRANCE_MS, easing: easeOut });
  #screens: Screens;
  #screenAgeMs = ENTRANCE_MS;
  #match: Match<T> | undefined;
  #deals = 0;
  #verdicts = new Map<string, string>();

  constructor(host: Host<T>) {
    this.host = host;
    this.#screens = [host.home];
    this.#driver = new Driver(host.clock, {
      advance: (ms) => this.#advance(ms),
      wakeInMs: () => (this.#screenAgeMs < ENTRANCE_MS ? 0 : this.#match?.wakeInMs),
      changed: () => {
        if (this.screen === 'play' && this.#match?.outcome && !this.#match.animating) this.#show(['result']);
        this.#emit();
      },
    });
  }

  get screen(): Screen {
    return topScreen(this.#screens);
  }

  /** The screen beneath any pause, help or scores. */
  get base(): Screen {
    return this.#screens[0] ?? this.host.home;
  }

  /** How far the screen has come in, from 0 to 1. */
  get entrance(): number {
    return this.#entrance.sample(this.#screenAgeMs);
  }

  /** Read it freely, but change it through `act`. */
  get match(): Match<T> | undefined {
    return this.#match;
  }

  /** How many games have been started, restarted or loaded. */
  get deals(): number {
    return this.#deals;
  }

  /** After a game, its players from first to last. */
  get placings(): Placing[] {
    const { options, outcome } = this.#match ?? {};
    const placings = outcome?.standings.map(({ place, text }, seat) => {
      const name = nameAt(options?.players ?? [], seat);
      return { name, place, text, verdict: this.#verdicts.get(name) };
    });
    return placings?.sort((a, b) => a.place - b.place) ?? [];
  }

  /** The listener hears whenever there is something new to draw, and of each move. */
  subscribe(listener: (played?: Played<T>) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Deals a game. Without a seed the deal is new. @throws InputError */
  start(game: Game<T>, options: object, seed: string = this.host.newSeed()): void {
    const match = Match.start(game, options, seed, this.host);
    const own = match.options.players.find(
      (player, seat) => !player.bot && player.name !== defaultName(player, seat),
    );
    if (own) this.host.archive.name = own.name;
    this.#open(match);
  }

  /** Goes on from a record, exactly where it stopped. @throws InputError */
  load(game: Game<T>, record: unknown): void {
    this.#open(Match.load(game, record, this.host));
  }

  /** Goes on with a game that its player left a while ago. @throws InputError */
  returnTo(game: Game<T>, record: unknown): void {
    const match = Match.load(game, record, this.host);
    match.pause('return');
    this.#open(match);
  }

  /** The same deal from its start. */
  restart(): void {
    this.act((match) => {
      this.host.archive.discard(match.game, match.record);
      this.#deals++;
      match.restart();
      this.#show(['play']);
    });
  }

  /** A new deal with the same players and settings. */
  playAgain(): void {
    // A given secret is part of the old deal.
    if (this.#match) this.start(this.#match.game, { ...this.#match.options, secret: undefined });
  }

  go(to: Screen | 'back'): void {
    this.#driver.act(() => {
      const screens = navigate(this.#screens, to === 'menu' ? this.host.home : to);
      if (screens !== this.#screens) this.#show(screens);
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
    return this.#driver.act(() => this.#match && change(this.#match));
  }

  /** Pauses, saves and leaves no timer running. Any later call wakes the session again. */
  suspend(): void {
    this.#driver.act(() => {
      if (this.screen === 'play') this.#show(this.#match?.outcome ? ['result'] : ['play', 'pause']);
      this.#screenAgeMs = ENTRANCE_MS;
    });
  }

  /** Saves, and stops the bots for good. */
  close(): void {
    this.suspend();
    this.#match?.close();
  }

  #advance(ms: number): void {
    const { clock } = this.host;
    const until = clock.now() + THINKING_MS;
    this.#screenAgeMs += ms;
    this.#match?.advance(ms);
    while (this.#match?.think() && clock.now() < until);
  }

  #open(match: Match<T>): void {
    this.#driver.act(() => {
      this.#match?.close();
      this.#match = match;
      this.#deals++;
      this.#verdicts = new Map();
      match.subscribe((played) => this.#driver.act(() => this.#follow(match, played)));
      this.#show(['play']);
    });
  }

  #show(screens: Screens): void {
    const wasPlaying = this.screen === 'play';
    this.#screens = screens;
    this.#screenAgeMs = this.host.reducedMotion ? ENTRANCE_MS : 0;
    if (this.screen === 'play') this.#match?.resume();
    else if (wasPlaying) this.#match?.pause();
    if (this.screen === 'menu' || this.screen === 'setup') this.#match?.close();
  }

  #follow(match: Match<T>, played: Played<T> | undefined): void {
    const { archive } = this.host;
    if (played && match.outcome) this.#finish(match);
    // A notice may be a hint or an undo, and a pause has the latest time: both belong in the save.
    else if (!match.outcome && match.begun && (played || match.paused || match.notice))
      archive.save(match.game, match.record);
    if (played) this.#emit(played);
  }

  #finish(match: Match<T>): void {
    const { archive } = this.host;
    const results = resultsOf(match, this.host.date());
    const earlier = archive.results();
    const stored = archive.finish(match.game, match.record, results) ? results : [];
    this.#verdicts = new Map(
      stored.map((result) => [
        result.name,
        verdict(result, [...earlier, ...results.filter((other) => other !== result)]),
      ]),
    );
  }

  #emit(played?: Played<T>): void {
    for (const listener of this.#listeners) listener(played);
  }
}
