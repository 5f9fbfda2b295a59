/**
 * What each of a seat's features adds to the logarithm of its odds, with 1, 2, 4, 8 and 16 turns left.
 * `tooling/bench/fit-review.js` fits and prints them.
 */
export const WEIGHTS: readonly (readonly number[])[] = [
  [1.2, 0.6, -2],
  [1, 0.7, -1.6],
  [0.5, 0.9, -1.2],
  [0.1, 1.05, -0.9],
  [-0.15, 1.1, -0.5],
];
