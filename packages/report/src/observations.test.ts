import { COLORS } from '@noggin/core/ingenious';
import { expect, it } from 'vitest';
import { observations } from './observations.ts';

const USUAL = {
  games: 120,
  points: 10_000,
  wasted: 1000,
  weakestOpen: 1000,
  weakestPassed: 200,
  bonusesMissed: 30,
  swapsOffered: 40,
  swapsTaken: 20,
  weakest: [20, 20, 20, 20, 20, 20],
};

it('makes nothing of what chance explains', () => {
  expect(observations({ neglect: 'none', habits: { ...USUAL, wasted: 1100 } }, USUAL)).toEqual([
    'No colour ends as its weakest more often than chance explains.',
  ]);
});

it.each([
  [
    { weakest: [12, 60, 12, 12, 12, 12] },
    `It neglects ${COLORS[1]}, which ended as its weakest colour in 50% of its games.`,
  ],
  [
    { weakestPassed: 600 },
    'It passes up 60% of its chances to raise its weakest colour. The others pass up 20%.',
  ],
  [{ bonusesMissed: 60 }, 'It misses 0.50 bonuses a game that were one tile away. The others miss 0.25.'],
  [{ wasted: 3000 }, 'It wastes 30% of its points on colours that are full. The others waste 10%.'],
  [{ swapsTaken: 0 }, 'It has kept its hand at all 40 offers of a swap.'],
])('points out %j', (habit, sentence) => {
  expect(observations({ neglect: COLORS[1], habits: { ...USUAL, ...habit } }, USUAL)).toContain(sentence);
});
