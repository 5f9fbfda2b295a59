import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { root } from '../testing/command.js';
import { print, time } from './measure.js';

export async function hints() {
  const { starblind } = await import(pathToFileURL(join(root, 'packages/core/dist/starblind/index.js')).href);
  const { rules } = starblind;
  /** The slowest hint and the number of guesses. @param {{ stars: number, colors: number, secret?: string }} options */
  const solve = (options, seed = '') => {
    let state = rules.setup({ ...options, limit: 0, players: [] }, seed);
    let slowest = 0;
    while (rules.turn(state) === 0) {
      const start = performance.now();
      const move = starblind.hints.think(rules.view(state, 0));
      slowest = Math.max(slowest, performance.now() - start);
      state = rules.apply(state, move).state;
    }
    return { slowest, guesses: state.clues.length };
  };
  const secrets = [1, 2, 3, 4].reduce(
    (codes) => codes.flatMap((code) => [...'RGBYMC'].map((letter) => code + letter)),
    [''],
  );
  let guesses = 0;
  const ms = await time(() => {
    for (const secret of secrets) guesses += solve({ stars: 4, colors: 6, secret }).guesses;
  });
  print(`All ${secrets.length} secrets by hints, from cold (${guesses} guesses)`, `${ms.toFixed(0)} ms`);
  const slowest = Math.max(
    ...Array.from({ length: 20 }, (_, seed) => solve({ stars: 8, colors: 8 }, `${seed}`).slowest),
  );
  print('The slowest hint in 20 games of 8 stars and 8 colours', `${slowest.toFixed(0)} ms`);
}

export function sizes() {
  const folder = join(root, 'apps/web/dist/standalone');
  for (const name of readdirSync(folder).filter((each) => each.endsWith('.js'))) {
    print(`${name}, gzipped`, `${(gzipSync(readFileSync(join(folder, name))).length / 1000).toFixed(1)} kB`);
  }
}
