import { Random } from '@noggin/core';
import { expect, it } from 'vitest';
import { Tally } from './tally.ts';
import { verdict } from './verdict.ts';

/** Each game is the places of its strategies. */
function tally(games, order = games.keys()) {
  const names = games[0].map((_, index) => 'ABC'[index]);
  const sums = new Tally(names.length);
  for (const index of order)
    sums.add({ number: index + 1, finishes: games[index].map((place) => ({ place, lowest: 3 })) });
  return sums.result(names);
}

const [WIN, LOSS] = [
  [1, 2],
  [2, 1],
];
const repeat = (count, ...games) => Array(count).fill(games).flat();
const width = ({ strategies: [{ interval }] }) => interval[1] - interval[0];

it('shares a shared win', () => {
  expect(
    tally([
      [1, 1, 3],
      [1, 2, 3],
      [2, 1, 2],
    ]).strategies[0],
  ).toMatchObject({ wins: 1, draws: 1, losses: 1, winRate: 0.5, meanLowest: 3 });
});

it('gives 0% and 100% a real interval', () => {
  const result = tally(repeat(100, WIN));
  expect(result.strategies.map(({ interval }) => interval.map((end) => end.toFixed(4)))).toEqual([
    ['0.9287', '1.0000'],
    ['0.0000', '0.0713'],
  ]);
  expect(verdict(result)).toBe('The difference is real: A is better than B.');
});

it("counts a deal's rotations as one sample", () => {
  const together = tally(repeat(50, WIN, WIN, LOSS, LOSS));
  const apart = tally(repeat(25, WIN, WIN, LOSS, LOSS, WIN, LOSS, LOSS, WIN));
  expect(width(together) / width(apart)).toBeCloseTo(Math.SQRT2, 1);
  expect(verdict(together)).toContain('could be luck');
});

it('covers the true rate in about 95 runs of 100, when deals decide much', () => {
  const random = Random.fromSeed('coverage');
  const covered = Array.from({ length: 600 }, () => {
    const games = Array.from({ length: 60 }, () => random.pick([0.3, 1])).flatMap((chance) =>
      [0, 1].map(() => (random.next() < chance ? WIN : LOSS)),
    );
    const [low, high] = tally(games).strategies[0].interval;
    return low < 0.65 && 0.65 < high;
  });
  expect(covered.filter(Boolean).length / 600).toBeCloseTo(0.95, 1);
});

it('gives exactly the same in any order, with repeats and with gaps', () => {
  const random = Random.fromSeed('order');
  const games = Array.from({ length: 90 }, () => random.shuffled([1, random.pick([1, 2]), 3]));
  const some = [...games.keys()].filter((index) => index % 7);
  expect(tally(games, random.shuffled([...some, ...some]))).toEqual(tally(games, some));
});
