import { isDeepStrictEqual } from 'node:util';
import { InputError } from '@noggin/core';
import type { GameVisitor, TournamentRun } from '../log/log-line.ts';
import type { Batch } from '../run/job-messages.ts';
import { runJobs, type Table } from '../run/jobs.ts';
import type { Order } from '../run/order.ts';
import { UNSHARDED } from '../run/plan.ts';
import type { Entry } from '../strategies/entries.ts';
import { DEFAULT_MEMORY_MB } from '../strategies/memory.ts';
import { admitEntries, type Entrant } from './entrants.ts';
import { SameTournament } from './merge.ts';
import { MOST_GAMES, pairGames, type Roster, rosterOf } from './roster.ts';
import { type Fixture, fixturesOf, gamesOf, scheduleTest } from './schedule.ts';
import { Standings, type TournamentResult } from './standings.ts';
import { TournamentLog } from './tournament-log.ts';

export interface TournamentOrder extends Order {
  readonly entries: readonly Entry[];
  /** How many play in each game. `games` counts for each pairing. */
  readonly table: number;
  /** Called once every entry has been loaded, before any game. */
  onRoster?(roster: Roster): void;
  readonly onGame?: GameVisitor | undefined;
}

/** The order of the keys is that of a log's lines. */
function runOf({
  table,
  rules,
  seed,
  bankMs,
  moveMs,
  memoryMb = DEFAULT_MEMORY_MB,
}: TournamentOrder): TournamentRun {
  return { table, rules, seed, bankMs: bankMs || undefined, moveMs, memoryMb };
}

class Tournament {
  readonly standings = new Standings();
  readonly #order: TournamentOrder;
  readonly #run: TournamentRun;
  readonly #entrants: readonly Entrant[];
  readonly #log: TournamentLog | undefined;

  constructor(order: TournamentOrder, entrants: readonly Entrant[], log: TournamentLog | undefined) {
    this.#order = order;
    this.#run = runOf(order);
    this.#entrants = entrants;
    this.#log = log;
  }

  /** Counts the log's games of these fixtures. Any others are left as they are. */
  async resume(fixtures: readonly Fixture[]): Promise<void> {
    const { shard = UNSHARDED, onGame } = this.#order;
    const same = new SameTournament(
      this.#run,
      this.#entrants.map(({ name, digest }) => [name, digest]),
    );
    const isScheduled = scheduleTest(fixtures, shard);
    await this.#log?.read((note, line, where) => {
      same.require(note, where);
      if (isScheduled(note.names, note.number) && this.standings.add(note)) onGame?.(line, where);
    });
    const files = this.#entrants.flatMap((entrant) => entrant.files);
    if (this.standings.games && files.length) this.#order.onResume?.({ files, mainFilesOnly: false });
  }

  /** The games of a fixture that are still to be played. */
  pending(fixture: Fixture): Generator<number> {
    return this.standings.counted.of(fixture.names).lacking(gamesOf(fixture, this.#order.shard));
  }

  async play(fixtures: readonly Fixture[]): Promise<void> {
    const order = this.#order;
    let total = this.standings.games;
    for (const fixture of fixtures) for (const _ of this.pending(fixture)) total++;
    order.onProgress?.(this.standings.games, total);

    const names = this.#entrants.map(({ name }) => name);
    const specs = this.#entrants.map(({ spec }) => spec);
    const keepsRecords = this.#log !== undefined || order.onGame !== undefined;
    const onGames = (batch: Batch): boolean => {
      this.#count(batch);
      order.onProgress?.(this.standings.games, total);
      return false;
    };
    const jobs = Math.min(order.jobs, total - this.standings.games);
    // Entrants compete, so none gets a deal and an opponent into its own process.
    const jobOrder = { conditions: this.#run, specs, names, allowsHosting: false, keepsRecords };
    if (jobs) await runJobs(jobs, jobOrder, this.#tables(fixtures, names), { onGames });
  }

  *#tables(fixtures: readonly Fixture[], names: readonly string[]): Generator<Table> {
    for (const fixture of fixtures)
      yield { members: fixture.names.map((name) => names.indexOf(name)), games: this.pending(fixture) };
  }

  #count({ members, games }: Batch): void {
    const seated = members.map((index) => this.#entrants[index] as Entrant);
    const [names, digests] = [seated.map(({ name }) => name), seated.map(({ digest }) => digest)];
    const played = games.map(({ number, finishes, record }) => ({
      record,
      note: { number, finishes, names, digests, run: this.#run },
    }));
    this.#log?.append(played);
    for (const { record = '', note } of played) {
      this.standings.add(note);
      this.#order.onGame?.({ ...JSON.parse(record), tournament: note }, 'A game');
    }
  }
}

/** Plays a round robin, or what its log lacks of it. @throws InputError */
export async function runTournament(order: TournamentOrder): Promise<TournamentResult> {
  const { entries, games, table } = order;
  if (pairGames(entries.length, games) > MOST_GAMES)
    throw new InputError(
      `${games} games for each pairing of ${entries.length} entries make more than a billion.`,
    );
  const { entrants, excluded } = await admitEntries(entries, order, runOf(order));
  const log = order.log === undefined ? undefined : new TournamentLog(order.log);
  try {
    const earlier = await log?.lastRoster();
    const names = entrants.map(({ name }) => name);
    const roster = rosterOf(names, excluded, games, earlier);
    const fixtures = [...fixturesOf(roster, table)];
    const tournament = new Tournament(order, entrants, log);
    await tournament.resume(fixtures);
    order.onRoster?.(roster);
    const first = fixtures.find((fixture) => !tournament.pending(fixture).next().done);
    if (first && !isDeepStrictEqual(roster, earlier))
      log?.announce(roster, { names: first.names, number: tournament.pending(first).next().value });
    await tournament.play(fixtures);
    return tournament.standings.result(excluded);
  } finally {
    log?.close();
  }
}
