// Plays StarBlind by hints alone, in a process of its own so that nothing is warm, and prints the times.
import { Random } from '@noggin/core';
import { starblind } from '@noggin/core/starblind';

const { rules, hints } = starblind;
const random = Random.fromSeed('bench');

/**
 * How long each hint of one game took.
 * @param {{ stars: number, colors: number, secret?: string }} options
 */
function solve(options, seed = '') {
  const times = [];
  for (
    let state = rules.setup({ ...options, limit: 0, players: [{ name: 'Solver' }] }, seed);
    rules.turn(state) === 0;
  ) {
    const start = performance.now();
    const move = hints?.think(rules.view(state, 0), random);
    times.push(performance.now() - start);
    if (!move || !('code' in move)) throw new Error('The hint did not come at once.');
    const applied = rules.apply(state, move);
    if (!('state' in applied)) throw new Error(`The hint ${move.code} was refused.`);
    state = applied.state;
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
