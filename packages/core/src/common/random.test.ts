import { expect, it } from 'vitest';
import { inventSeed, Random } from './random.ts';

const draws = (random, count = 4) => Array.from({ length: count }, () => random.below(1e6));

it('gives a seed the same numbers for ever', () => {
  expect(draws(Random.fromSeed('noggin'))).toMatchInlineSnapshot(`
    [
      395706,
      208363,
      393756,
      640141,
    ]
  `);
  expect(draws(Random.fromSeed('noggin').fork(3))).toMatchInlineSnapshot(`
    [
      238745,
      265430,
      745065,
      216697,
    ]
  `);
  expect(Random.fromSeed('').shuffled([1, 2, 3, 4, 5, 6])).toMatchInlineSnapshot(`
    [
      3,
      5,
      4,
      6,
      2,
      1,
    ]
  `);
});

it('deals alike however an accent was typed', () => {
  expect(draws(Random.fromSeed('caf\u00e9'))).toEqual(draws(Random.fromSeed('cafe\u0301')));
});

it('spreads the first draw of similar seeds and forks evenly', () => {
  for (const make of [(n) => Random.fromSeed(`${n}`), (n) => Random.fromSeed('x').fork(n)]) {
    const counts = Array(6).fill(0);
    for (let n = 0; n < 12_000; n++) counts[make(n).below(6)]++;
    for (const count of counts) expect(Math.abs(count - 2000)).toBeLessThan(150);
  }
});

it('invents seeds that can be read out', () => {
  expect(inventSeed(() => 0)).toBe('baba-baba-baba');
  expect(inventSeed(() => 0.999)).toBe('zuzu-zuzu-zuzu');
});
