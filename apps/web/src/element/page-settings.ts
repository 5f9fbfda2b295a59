import { type Game, type GameTypes, type Match, type Player, readOptions } from '@noggin/core';
import { unknownBot } from '@noggin/core/match/open-host';
import { type Session, SetUp } from '@noggin/core/session';
import type { Archive } from '@noggin/core/storage';
import { readPlayersProperty } from './converters.ts';

/** A deal that the page or its link names. */
export interface SharedDeal {
  readonly seed: string;
  /** It has been played in this browser. */
  readonly seen: boolean;
}

/** What a page has asked of its element, and which of that still waits for a deal. */
export class PageSettings<T extends GameTypes> {
  setUp: SetUp<T> | undefined;
  /** What the page last asked for, to tell a change from a framework setting the same again. */
  #asked: { options: string; seed: string; name: unknown } | undefined;
  /** The page's seed, until a game has been dealt. */
  #seed: string | undefined;
  /** A new name for the first person, until a game has been dealt. */
  #name: string | undefined;

  /**
   * Returns whether the options or the seed have really changed. A refused setting changes nothing.
   * @throws InputError
   */
  update(game: Game<T>, page: Record<string, unknown>, seed: string, archive: Archive): boolean {
    const given = { ...page, name: page.name, players: readPlayersProperty(page.players) };
    const before = this.#asked;
    const nameless = readOptions(game, { ...given, name: '' });
    const asked = { options: JSON.stringify({ ...given, ...nameless, name: '' }), seed, name: given.name };
    const changed = asked.options !== before?.options || seed !== before.seed;
    if (!changed && asked.name === before?.name) return false;
    for (const { bot } of nameless.players)
      if (bot && !game.seating.bots.includes(bot)) throw unknownBot(game, bot);
    const { names } = archive;
    const setUp = new SetUp(game, names.fill(game, given), names);
    if (changed) this.setUp = setUp;
    else {
      // A new name is no reason to throw a game away, or what was chosen in the set-up.
      this.#name = setUp.players.find(({ bot }) => !bot)?.name;
      const seat = this.setUp?.players.findIndex(({ bot }) => !bot) ?? -1;
      if (seat >= 0) this.setUp?.rename(seat, this.#name ?? '');
    }
    if (seed !== before?.seed) this.#seed = seed || undefined;
    this.#asked = asked;
    return changed;
  }

  sharedDeal(archive: Archive): SharedDeal | undefined {
    const seed = this.#seed;
    if (!seed || !this.setUp) return undefined;
    return { seed, seen: archive.hasSeen(this.setUp.game, { seed, options: this.setUp.options }) };
  }

  /** Starts a game from the set-up. @throws InputError */
  start(session: Session<T>, deal: 'shared' | 'new'): void {
    if (!this.setUp) return;
    const { game, options, seed } = this.setUp;
    session.start(game, options, (deal === 'shared' && this.#seed) || seed.trim() || undefined);
    this.setUp.seed = '';
    this.#seed = undefined;
    this.#name = undefined;
  }

  /** A new deal with the last game's settings, and with a new name if one waits. @throws InputError */
  playAgain(session: Session<T>): void {
    const match = session.ownMatch;
    session.playAgain(match && this.#name !== undefined ? this.#playersOf(match) : undefined);
    this.#name = undefined;
  }

  /** Uses up the page's seed if the game that was just loaded or resumed has it. */
  markLoaded({ match }: Session<T>): void {
    if (match?.seed === this.#seed) this.#seed = undefined;
  }

  /** Fills the set-up from a game, unless the page's deal still waits there with its own settings. */
  refillSetUp(match: Match<T>, archive: Archive): void {
    if (this.#seed) return;
    this.setUp = new SetUp(
      this.setUp?.game ?? match.game,
      { ...match.options, players: this.#playersOf(match) },
      archive.names,
    );
  }

  #playersOf({ options: { players } }: Match<T>): readonly Player[] {
    const seat = players.findIndex(({ bot }) => !bot);
    return this.#name === undefined || seat < 0 ? players : players.with(seat, { name: this.#name });
  }
}
