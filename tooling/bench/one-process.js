// Plays a module against `balanced` with no farm around it: node one-process.js MODULE GAMES
import { pathToFileURL } from 'node:url';
import { readOptions } from '@noggin/core';
import { ingenious } from '@noggin/core/ingenious';
import { playGame } from '@noggin/core/referee';
import { balanced } from '@noggin/core/strategy';

const [path = '', games] = process.argv.slice(2);
const { default: strategy } = await import(pathToFileURL(path).href);
const options = readOptions(ingenious, { players: 'First,Second' });

for (let game = 0; game < Number(games); game++) {
  const { seats } = await playGame({
    options,
    seed: `noggin/${Math.floor(game / 2) + 1}`,
    entrants: game % 2 ? [balanced, strategy] : [strategy, balanced],
    timeLimitMs: 1000,
    now: () => performance.now(),
  });
  if (seats.some(({ forfeit }) => forfeit)) throw new Error('A forfeit spoiled the run.');
}
