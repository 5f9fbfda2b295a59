import { run } from '@noggin/testing/command';
import { print, succeeded } from './measure.js';

export async function hints() {
  const runs = [];
  for (let round = 0; round < 7; round++)
    runs.push(JSON.parse((await succeeded(run(process.execPath, ['tooling/bench/solve.js']))).stdout));
  const { guesses, allMs, slowestMs } = runs.sort((a, b) => a.allMs - b.allMs)[3];
  print(`All 1296 secrets by hints, from cold (${guesses} guesses)`, `${allMs.toFixed(0)} ms`);
  print('The slowest hint in 5 games of 8 stars and 8 colours', `${slowestMs.toFixed(0)} ms`);
}
