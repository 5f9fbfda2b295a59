import { Random } from '@noggin/core';
import { expect, it } from 'vitest';
import { Forfeits } from './forfeits.ts';

function count(entries) {
  const forfeits = new Forfeits();
  for (const [game, reason] of entries) forfeits.add(reason, game);
  return forfeits.counts;
}

it('tells errors apart, but not their values', () => {
  expect(
    count(
      ['It threw an error: no tile 3', 'It threw an error: oops', 'It threw an error: no tile 41'].entries(),
    ),
  ).toEqual([
    { reason: 'It threw an error: no tile 3', count: 2, firstGame: 0 },
    { reason: 'It threw an error: oops', count: 1, firstGame: 1 },
  ]);
});

it('stays short, and the same in any order, however many reasons there are', () => {
  const entries = [...[...'qwertyuiopasdfghjklzxcvbnm'.repeat(2)].entries()];
  const counts = count(entries);
  expect([counts.length, counts.reduce((sum, each) => sum + each.count, 0)]).toEqual([13, 52]);
  expect(count(Random.fromSeed('s').shuffled(entries))).toEqual(counts);
});
