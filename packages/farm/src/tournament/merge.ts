import { InputError } from '@noggin/core';
import { quote } from '@noggin/core/common/errors';
import { listWords } from '@noggin/core/words/en-grammar';
import type { TournamentNote, TournamentRun } from '../log/log-line.ts';
import { firstGaps, type Missing } from '../run/merge.ts';
import { requireSameConditions } from '../run/same-run.ts';
import type { Roster } from './roster.ts';
import { fixturesOf, gamesOf } from './schedule.ts';
import { Standings, type TournamentResult } from './standings.ts';

/** Refuses games of other conditions, and games in which one name stands for other code. */
export class SameTournament {
  readonly #run: TournamentRun;
  readonly #digests: Map<string, string | undefined>;

  constructor(run: TournamentRun, digests: Iterable<readonly [name: string, digest: string]> = []) {
    this.#run = run;
    this.#digests = new Map(digests);
  }

  /** @throws InputError */
  require({ run, names, digests }: TournamentNote, where: string): void {
    requireSameConditions(this.#run, run, 'table', where);
    names.forEach((name, index) => {
      if (!this.#digests.has(name)) this.#digests.set(name, digests[index]);
      if (this.#digests.get(name) === digests[index]) return;
      throw new InputError(
        `The entrant ${quote(name)} has changed since it played. ${where} has its old code. To enter the new code and keep the other games, give it a new name.`,
      );
    });
  }
}

/** One tournament, put together from the lines of its logs. */
export class TournamentMerge {
  readonly #table: number;
  readonly #same: SameTournament;
  readonly #standings = new Standings();
  #roster: Roster | undefined;

  constructor({ run }: TournamentNote) {
    this.#table = run.table;
    this.#same = new SameTournament(run);
  }

  /** Returns false for a game that is counted already. @throws InputError */
  add(note: TournamentNote, where: string): boolean {
    this.#same.require(note, where);
    const { roster } = note;
    const known = this.#roster;
    // A roster only grows, so the largest is the latest, in whichever log it lies.
    const isOlder =
      roster && known && (known.names.length - roster.names.length || known.games - roster.games) > 0;
    if (roster && !isOlder) this.#roster = roster;
    return this.#standings.add(note);
  }

  finish(): { kind: 'tournament'; result: TournamentResult; missing: Missing } {
    let count = 0;
    const tables: string[] = [];
    for (const fixture of this.#roster ? fixturesOf(this.#roster, this.#table) : []) {
      let lacking = 0;
      for (const _ of this.#standings.counted.of(fixture.names).lacking(gamesOf(fixture))) lacking++;
      count += lacking;
      if (lacking) tables.push(`${lacking} of ${listWords(fixture.names)}`);
    }
    return {
      kind: 'tournament',
      result: this.#standings.result(this.#roster?.excluded ?? []),
      missing: { count, games: firstGaps(tables) },
    };
  }
}
