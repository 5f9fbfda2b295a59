import { fingerprint } from '@noggin/core/common/random';
import { range } from '@noggin/core/common/values';
import { dealOf, gamesOfDeals, inShard, type Shard, UNSHARDED } from '../run/plan.ts';
import { cyclicDesign, turnsOf } from './design.ts';
import type { Roster } from './roster.ts';

/** A table, and the deals that it plays: every `step`th from `first` to before `end`. */
export interface Fixture {
  /** In the order of their code units, so that the seats don't depend on who came first. */
  readonly names: readonly string[];
  readonly first: number;
  readonly end: number;
  readonly step: number;
}

function* foundersFixtures(names: readonly string[], table: number, games: number): Generator<Fixture> {
  const { patterns, dealsFor } = cyclicDesign(names.length, table);
  const end = dealsFor(Math.ceil(games / table));
  for (const [first, pattern] of patterns.slice(0, end).entries())
    for (const places of turnsOf(pattern, names.length))
      yield { names: places.map((place) => names[place] ?? ''), first, end, step: patterns.length };
}

/** A newcomer sits with each run of neighbours among those before, and so meets all of them equally often. */
function* newcomersFixtures(
  name: string,
  earlier: readonly string[],
  table: number,
  games: number,
): Generator<Fixture> {
  const runs = turnsOf(range(0, table - 2), earlier.length);
  const gamesPerDeal = table * runs.filter((places) => places.includes(0)).length;
  for (const places of runs)
    yield {
      names: [name, ...places.map((place) => earlier[place] ?? '')],
      first: 0,
      end: Math.ceil(games / gamesPerDeal),
      step: 1,
    };
}

function* allFixtures({ names, founders, games }: Roster, table: number): Generator<Fixture> {
  // Pairs need no design: each entrant meets those before it.
  const designed = table === 2 ? 1 : founders;
  if (table > 2) yield* foundersFixtures(names.slice(0, designed), table, games);
  for (let late = designed; late < names.length; late++)
    yield* newcomersFixtures(names[late] ?? '', names.slice(0, late), table, games);
}

/** Every table of a tournament. More games or a late entrant only add to them. */
export function* fixturesOf(roster: Roster, table: number): Generator<Fixture> {
  for (const fixture of allFixtures(roster, table))
    if (!fixture.names.some((name) => roster.absent.includes(name)))
      yield { ...fixture, names: fixture.names.toSorted() };
}

export function tableKey(names: readonly string[]): string {
  return names.join('\n');
}

/** Tables differ in which shard takes their first deal, so that even a tournament of one deal is shared out. */
function shardOffset(names: readonly string[]): number {
  return Number.parseInt(fingerprint(tableKey(names)).slice(0, 7), 16);
}

/** The numbers of a table's games. */
export function* gamesOf({ names, first, end, step }: Fixture, shard: Shard = UNSHARDED): Generator<number> {
  const offset = shardOffset(names);
  for (const game of gamesOfDeals(first, end, step, names.length))
    if (inShard(game, names.length, shard, offset)) yield game;
}

/** Tells whether a game is one of those of some fixtures in a shard. */
export function scheduleTest(
  fixtures: readonly Fixture[],
  shard: Shard,
): (names: readonly string[], game: number) => boolean {
  const byTable = new Map<string, Fixture[]>();
  for (const fixture of fixtures) {
    const key = tableKey(fixture.names);
    byTable.set(key, [...(byTable.get(key) ?? []), fixture]);
  }
  return (names, game) => {
    const deal = dealOf(game, names.length);
    const plays = ({ first, end, step }: Fixture): boolean => deal < end && deal % step === first;
    return (
      (byTable.get(tableKey(names)) ?? []).some(plays) &&
      inShard(game, names.length, shard, shardOffset(names))
    );
  };
}
