import { expect, it } from 'vitest';
import { dealOf } from '../run/plan.ts';
import { rosterOf } from './roster.ts';
import { fixturesOf, gamesOf } from './schedule.ts';

const namesOf = (count) => Array.from({ length: count }, (_, index) => `bot ${index}`);
const gamesIn = (roster, table, shard) =>
  [...fixturesOf(roster, table)].flatMap((fixture) =>
    [...gamesOf(fixture, shard)].map((number) => ({ names: fixture.names, number })),
  );
const keysIn = (...args) => gamesIn(...args).map((game) => JSON.stringify(game));

function countsOf(keys) {
  const counts = new Map();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts.values()];
}

const meetings = (games) =>
  countsOf(
    games.flatMap(({ names }) =>
      names.flatMap((one, at) => names.slice(at + 1).map((other) => `${one} ${other}`)),
    ),
  );

it.each([2, 3, 8, 200])('gives each pair of %i entrants the same deals', (count) => {
  const games = gamesIn(rosterOf(namesOf(count), [], 3), 2);
  expect(meetings(games)).toEqual(Array((count * (count - 1)) / 2).fill(4));
  expect(new Set(games.map(({ number }) => number))).toEqual(new Set([1, 2, 3, 4]));
});

it.each([
  [3, 3],
  [4, 3],
  [7, 3],
  [8, 4],
  [9, 6],
  [12, 5],
  [30, 4],
  [61, 6],
])(
  'seats %i entrants at tables of %i, each as often on each deal, and each pair about as often',
  (count, table) => {
    const games = gamesIn(rosterOf(namesOf(count), [], 100), table);
    const pairs = meetings(games);
    expect(pairs).toHaveLength((count * (count - 1)) / 2);
    expect(Math.min(...pairs)).toBeGreaterThanOrEqual(100);
    expect(Math.max(...pairs) - Math.min(...pairs)).toBeLessThanOrEqual(3 * table);
    const byDeal = new Map();
    for (const { names, number } of games)
      byDeal.set(dealOf(number, table), [...(byDeal.get(dealOf(number, table)) ?? []), ...names]);
    for (const counts of [...byDeal.values()].map(countsOf))
      expect(counts).toEqual(Array(count).fill(counts[0]));
    expect(games.every(({ names }) => new Set(names).size === table)).toBe(true);
  },
);

it.each([2, 3, 5])('only adds games for more games or a late entrant, at tables of %i', (table) => {
  const first = rosterOf(namesOf(7), [], 10);
  const later = rosterOf(['a latecomer', ...namesOf(7)], [], 30, first);
  const keys = new Set(keysIn(later, table));
  expect(keysIn(first, table).filter((key) => !keys.has(key))).toEqual([]);
  expect(meetings(gamesIn(later, table)).filter((count) => count >= 30)).toHaveLength(28);
});

it('shares even one deal out between shards, each game to one', () => {
  const roster = rosterOf(namesOf(9), [], 2);
  const parts = [1, 2, 3].map((index) => keysIn(roster, 2, { index, count: 3 }));
  expect(parts.flat().sort()).toEqual(keysIn(roster, 2).sort());
  expect(Math.min(...parts.map(({ length }) => length))).toBeGreaterThan(8);
});
