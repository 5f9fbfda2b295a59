import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NOGGIN, noggin, run, scratch } from '@noggin/testing/command';
import { medians, print, succeeded, time } from './measure.js';

const EXAMPLE = 'examples/most-points.mjs';

/** @param {string} words @param {number} games */
async function gamesPerSecond(words, games) {
  return (
    (1000 * games) /
    (await time(() => succeeded(noggin(['farm', ...words.split(' '), '--games', `${games}`]))))
  );
}

/** @param {string | undefined} baseline a command whose output starts with its games a second */
export async function speed(baseline) {
  const [one = 0, two = 0, module = 0, modules = 0, baselineRate = 0] = await medians(
    3,
    () => gamesPerSecond('balanced balanced --jobs 1', 40_000),
    () => gamesPerSecond('balanced balanced --jobs 2', 80_000),
    () => gamesPerSecond(`${EXAMPLE} balanced --jobs 1`, 2000),
    () => gamesPerSecond(`${EXAMPLE} ${EXAMPLE} --jobs 1`, 2000),
    async () => (baseline ? Number.parseFloat((await succeeded(run('sh', ['-c', baseline]))).stdout) : 0),
  );
  print('balanced against itself, one job, whole process', `${one.toFixed(0)} games/s`);
  print(
    'The same, against a baseline',
    baseline ? `${(one / baselineRate).toFixed(2)} of ${baselineRate} games/s` : 'give --baseline COMMAND',
  );
  print('Two jobs', `${(two / one).toFixed(2)} times one`);
  print('A module that scores every placement, against balanced', `${module.toFixed(0)} games/s`);
  print('That module against itself', `${modules.toFixed(0)} games/s`);
}

/** @param {number} games */
export async function memory(games) {
  const probe = join(scratch(), 'peak.cjs');
  writeFileSync(
    probe,
    "if (require('worker_threads').isMainThread) process.on('exit', () => console.error(process.resourceUsage().maxRSS));",
  );
  const peak = async (/** @type {number} */ count) => {
    const { stderr } = await succeeded(
      run(process.execPath, ['-r', probe, NOGGIN, 'farm', 'balanced', 'balanced', '--games', `${count}`]),
    );
    return Number(stderr.trim().split('\n').at(-1)) / 1024;
  };
  const [small, large] = [await peak(10_000), await peak(games)];
  print(
    `Peak memory of ${games} games against 10000`,
    `${(large / small).toFixed(2)} (${large.toFixed(0)} MB and ${small.toFixed(0)} MB)`,
  );
}

/** @param {string} words @param {number} games */
async function contest(words, games) {
  const { stdout } = await succeeded(
    noggin(['farm', ...words.split(' '), '--games', `${games}`, '--seed', 'bench']),
  );
  const [, , , forfeits, rate, interval, , ms] = stdout.split('\n')[3]?.split(/ {2,}/) ?? [];
  if (forfeits !== '0' || stdout.includes('forfeited'))
    throw new Error(`A forfeit spoiled the contest:\n${stdout}`);
  print(
    `${words.replace(/\S*\/|\.js/g, '')}, ${Number.parseInt(stdout, 10)} games`,
    `${rate} (${interval}), ${ms} ms a move`,
  );
}

/** @param {number} games how many `expert` plays against `balanced`, and `master` against `expert` */
export async function strength(games) {
  await contest('greedy random', 1000);
  await contest('balanced greedy', 1000);
  await contest('expert balanced', games);
  await contest('expert balanced --rules contact', games / 4);
  for (const name of ['bonus-chaser', 'denier'])
    await contest(`expert tooling/bench/opponents/${name}.js`, games / 4);
  await contest('expert balanced balanced', games / 4);
  await contest('expert balanced balanced balanced balanced balanced', games / 4);
  await contest('master expert', games);
  await contest('master expert --rules contact', games / 8);
  await contest('master expert expert', games / 8);
}
