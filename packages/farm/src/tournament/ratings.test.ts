import { Random } from '@noggin/core';
import { describe, expect, it } from 'vitest';
import { ELO_SCALE } from '../run/elo.ts';
import { rosterOf } from './roster.ts';
import { fixturesOf, gamesOf } from './schedule.ts';
import { Standings } from './standings.ts';

const gumbel = (random) => -Math.log(-Math.log(random.next()));

/**
 * A tournament between entrants of known Elo. Each performs at its strength plus Gumbel noise, which gives every pair
 * its Elo chance. With probability `stickiness` that noise belongs to the deal, and so repeats at all of its tables.
 */
function simulate(elos, { games, table, stickiness }, random) {
  const names = elos.map((_, index) => `${index}`);
  const standings = new Standings();
  const ofDeal = new Map();
  const noise = (name, deal) => {
    if (!ofDeal.has(deal)) ofDeal.set(deal, random.next() < stickiness && names.map(() => gumbel(random)));
    return ofDeal.get(deal) ? ofDeal.get(deal)[name] : gumbel(random);
  };
  for (const fixture of fixturesOf(rosterOf(names, [], games), table))
    for (const number of gamesOf(fixture)) {
      const forms = fixture.names.map(
        (name) => elos[name] / ELO_SCALE + noise(name, Math.ceil(number / table)),
      );
      const finishes = forms.map((form) => ({
        place: 1 + forms.filter((other) => other > form).length,
        lowest: 0,
      }));
      standings.add({ names: fixture.names, number, finishes });
    }
  return standings.result([]);
}

const spread = (count, step) => Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * step);

describe('the 95% intervals cover the true ratings', () => {
  it.each([
    ['two even entrants', spread(2, 0), { games: 100, table: 2, stickiness: 0 }],
    ['two entrants far apart', spread(2, 400), { games: 100, table: 2, stickiness: 0.3 }],
    ['eight entrants', spread(8, 60), { games: 40, table: 2, stickiness: 0 }],
    ['eight entrants, where deals decide much', spread(8, 60), { games: 40, table: 2, stickiness: 0.5 }],
    ['eight entrants on five deals', spread(8, 60), { games: 10, table: 2, stickiness: 0.1 }],
    ['eight entrants at tables of four', spread(8, 60), { games: 120, table: 4, stickiness: 0.3 }],
    ['three entrants on more deals than samples', spread(3, 100), { games: 400, table: 2, stickiness: 0.5 }],
  ])('of %s', (_, elos, conditions) => {
    const random = Random.fromSeed('coverage');
    const runs = Math.ceil(2000 / elos.length);
    const covered = Array.from({ length: runs }, () => simulate(elos, conditions, random).entrants)
      .flat()
      .map(({ name, interval: [low, high] }) => low <= 1500 + elos[name] && 1500 + elos[name] <= high);
    const share = covered.filter(Boolean).length / covered.length;
    expect(share).toBeGreaterThan(0.925);
    expect(share).toBeLessThan(0.99);
  });
});

it('gives finite ratings, in order, to entrants that win or lose everything', () => {
  const { entrants } = simulate(
    [-1e5, 0, 1e5],
    { games: 1000, table: 2, stickiness: 0 },
    Random.fromSeed('s'),
  );
  expect(entrants.map(({ name, wins }) => [name, wins])).toEqual([
    ['2', 2000],
    ['1', 1000],
    ['0', 0],
  ]);
  expect(entrants.flatMap(({ rating, interval }) => [rating, ...interval]).every(Number.isFinite)).toBe(true);
  expect(entrants[0].interval[0]).toBeGreaterThan(entrants[1].rating);
});

it('turns three wins in four into about 190 Elo, and a row of the crosstable', () => {
  const standings = new Standings();
  for (let number = 1; number <= 4000; number++) {
    const finishes = (number % 4 ? [1, 2] : [2, 1]).map((place) => ({ place, lowest: 0 }));
    standings.add({ names: ['a', 'b'], number, finishes });
  }
  const [first, second] = standings.result([]).entrants;
  expect(first.rating - second.rating).toBeCloseTo(400 * Math.log10(3), 0);
  expect(first.against[1]).toEqual({ wins: 3000, draws: 0, losses: 1000 });
});

it("lets an entrant that loses everything neither move nor blur the others' ratings", () => {
  const conditions = { games: 100, table: 2, stickiness: 0 };
  const play = (elos) => simulate(elos, conditions, Random.fromSeed('s')).entrants.slice(0, 5);
  const width = (entrants) => entrants.reduce((total, { interval: [low, high] }) => total + high - low, 0);
  const [alone, withBroken] = [play(spread(5, 50)), play([...spread(5, 50), -1e5, -1e5])];
  expect(withBroken.reduce((total, { rating }) => total + rating / 5, 0)).toBeCloseTo(1500, 0);
  expect(width(withBroken) / width(alone)).toBeLessThan(1.15);
});
