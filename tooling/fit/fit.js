// Fits the network of the Ingenious `master` from random weights, by temporal-difference learning in self-play.
import { writeFileSync } from 'node:fs';
import { Random } from '@noggin/core/common/random';
import { INPUTS, SCALE, UNIT_SIZE, weights } from '@noggin/core/games/ingenious/strategy/master/network';
import { Adam } from './adam.js';
import { addGradient } from './gradient.js';
import { selfPlay } from './self-play.js';

const OUTPUT = '../../packages/core/src/games/ingenious/strategy/master/weights.ts';
const GAMES = 80_000;
/** The sizes of table, in turn. Large ones are few, because a game of six costs as much as 14 games of two. */
const TABLES = [3, 3, 3, 4, 6, ...Array(95).fill(2)];
/** Batches are drawn from so many of the latest samples, since those of one game are much alike. */
const MEMORY = 30_000;
const BATCH = 96;
/** The learning rate falls from this to 0. */
const RATE = 0.004;

const random = Random.fromSeed('fit');
for (const index of weights.keys())
  weights[index] = (random.next() - 0.5) * (index % UNIT_SIZE < INPUTS ? 0.4 : 0.04);

const optimizer = new Adam(weights);
const gradient = new Float64Array(weights.length);
/** @type {import('./self-play.js').Sample[]} */
const memory = [];
let samples = 0;

for (let game = 1; game <= GAMES; game++) {
  const rules = game % 7 === 0 ? 'contact' : 'classic';
  for (const sample of selfPlay(rules, TABLES[game % TABLES.length], random.fork(game)))
    memory[samples++ % MEMORY] = sample;
  gradient.fill(0);
  for (let drawn = 0; drawn < BATCH; drawn++) addGradient(gradient, random.pick(memory));
  optimizer.step(gradient, RATE * (1 - game / GAMES));
  if (game % 10_000 === 0) console.log(`${game} of ${GAMES} games`);
}

const fitted = Array.from(weights, (weight) => Math.round(weight * SCALE));
writeFileSync(
  OUTPUT,
  `// Written by tooling/fit.\nexport const FITTED: readonly number[] = [${fitted.join(', ')}];\n`,
);
