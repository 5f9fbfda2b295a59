import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readOptions } from '@noggin/core';
import { starblind } from '@noggin/core/starblind';
import { noggin, root, scratch } from '@noggin/testing/command';
import { medians, print, succeeded, time } from './measure.js';

const STORED_GAMES = 100_000;

/** The environment of a folder with that many games, of 50 names. Their records are empty, since none is opened. */
export function homeWithManyGames() {
  const NOGGIN_HOME = scratch();
  const samples = readFileSync(
    join(root, 'apps/terminal/src/storage/fixtures/format-1/results.jsonl'),
    'utf8',
  )
    .trim()
    .split(/\n+/);
  mkdirSync(join(NOGGIN_HOME, 'records'));
  const lines = Array.from({ length: STORED_GAMES }, (_, index) => {
    const sample = JSON.parse(samples[index % samples.length] ?? '');
    const [id, name] = [index.toString(16).padStart(12, '0'), `P${index % 50}`];
    writeFileSync(join(NOGGIN_HOME, 'records', `${id}.json`), '');
    return JSON.stringify({
      ...sample,
      id,
      name,
      options: { ...sample.options, players: sample.options.players.with(0, { name }) },
      seed: `stored ${index}`,
      date: new Date(Date.UTC(2020, 0, 1, 0, 20 * index)).toISOString(),
      result: { ...sample.result, order: [(index * 7919) % 1009] },
    });
  });
  writeFileSync(join(NOGGIN_HOME, 'results.jsonl'), lines.join('\n\n'));
  return { NOGGIN_HOME };
}

let games = 0;

/** A whole process that deals a ranked game and ends it with one guess. @param {Record<string, string>} env */
function playGame(env) {
  const seed = `bench ${++games}`;
  const { secret } = starblind.rules.setup(readOptions(starblind), seed);
  return time(() => succeeded(noggin(['starblind', '--seed', seed], { input: `${secret}\nn\n`, env })));
}

export async function history() {
  const [empty, full] = [{ NOGGIN_HOME: scratch() }, homeWithManyGames()];
  print('The first game with 100,000 stored, which indexes them', `${(await playGame(full)).toFixed(0)} ms`);
  const [few = 0, many = 0, statistics = 0] = await medians(
    9,
    () => playGame(empty),
    () => playGame(full),
    () => time(() => succeeded(noggin(['stats'], { env: full }))),
  );
  print(
    'A later game, from start to exit',
    `${(many / few).toFixed(2)} times the ${few.toFixed(0)} ms with none`,
  );
  print('noggin stats', `${statistics.toFixed(0)} ms`);
}

export async function review() {
  const log = join(scratch(), 'games.jsonl');
  for (const players of [2, 6]) {
    await succeeded(
      noggin([
        'farm',
        ...Array(players).fill('balanced'),
        '--games',
        `${players}`,
        '--seed',
        'bench',
        '--log',
        `${log}${players}`,
      ]),
    );
    const [ms = 0] = await medians(3, () =>
      time(() => succeeded(noggin(['review', `${log}${players}`, '--game', '1', '--json']))),
    );
    print(`The review of a game of Ingenious for ${players}, whole process`, `${(ms / 1000).toFixed(1)} s`);
  }
}
