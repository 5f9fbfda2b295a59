// Plays StarBlind by hints alone, in a process of its own so that nothing is warm, and prints the times.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../setup/workspace.js';

const { starblind } = await import(pathToFileURL(join(root, 'packages/core/dist/starblind/index.js')).href);
const { rules, hints } = starblind;

/**
 * How long each hint of one game took.
 * @param {{ stars: number, colors: number, secret?: string }} options
 */
function solve(options, seed = '') {
  const times = [];
  for (let state = rules.setup({ ...options, limit: 0 }, seed); rules.turn(state) === 0; ) {
    const start = performance.now();
    const move = hints.think(rules.view(state, 0));
    times.push(performance.now() - start);
    state = rules.apply(state, move).state;
  }
  return times;
}

const secrets = [1, 2, 3, 4].reduce(
  (codes) => codes.flatMap((code) => [...'RGBYMC'].map((letter) => code + letter)),
  [''],
);
const start = performance.now();
const guesses = secrets.flatMap((secret) => solve({ stars: 4, colors: 6, secret })).length;
const allMs = performance.now() - start;
const slowestMs = Math.max(...[...'abcde'].flatMap((seed) => solve({ stars: 8, colors: 8 }, seed)));

console.log(JSON.stringify({ guesses, allMs, slowestMs }));
