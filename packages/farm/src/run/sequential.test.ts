import { Random } from '@noggin/core';
import { expect, it } from 'vitest';
import { expectedScore } from './elo.ts';
import { decide } from './sequential.ts';

/** The share of runs that end in each decision. `split` is how often a deal alone decides, so that each wins once. */
function decisions({ elo, margin, split }) {
  const random = Random.fromSeed('sequential');
  const chance = 0.5 + (expectedScore(elo) - 0.5) / (1 - split);
  const runs = 4000;
  const shares = { first: 0, second: 0, equal: 0, undecided: 0 };
  for (let run = 0; run < runs; run++) {
    const sums = { deals: 0, wins: 0, winsSquared: 0 };
    let decision = 'undecided';
    while (decision === 'undecided' && sums.deals < 50_000) {
      const wins =
        random.next() < split ? 1 : Number(random.next() < chance) + Number(random.next() < chance);
      sums.deals++;
      sums.wins += wins;
      sums.winsSquared += wins ** 2;
      decision = decide(sums, margin);
    }
    shares[decision] += 1 / runs;
  }
  return shares;
}

it.each([
  [20, 0],
  [20, 0.8],
  [50, 0],
  [50, 0.5],
  [100, 0],
  [300, 0],
  [800, 0],
])(
  'calls equal strategies different at most once in 20, at a margin of %i, with %f of the deals split',
  (margin, split) => {
    const { first, second, undecided } = decisions({ elo: 0, margin, split });
    expect(first + second).toBeLessThanOrEqual(0.05);
    expect(undecided).toBe(0);
  },
);

it.each([
  [20, 20, 'first'],
  [-50, 50, 'second'],
  [100, 20, 'first'],
])('finds a lead of %i at a margin of %i', (elo, margin, winner) => {
  expect(decisions({ elo, margin, split: 0.2 })[winner]).toBeGreaterThan(0.93);
});

it('calls two copies of one strategy equal, though their deals never vary', () => {
  expect(decisions({ elo: 0, margin: 20, split: 0.999999 }).equal).toBeCloseTo(1);
});
