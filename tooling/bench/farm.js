import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NOGGIN, noggin, run, scratch } from '@noggin/testing/command';
import { medians, print, succeeded, time } from './measure.js';

const EXAMPLE = 'examples/most-points.mjs';
const BEST = 'tooling/bench/opponents/best.js';

/** @param {string} words @param {number} games */
async function gamesPerSecond(words, games) {
  const ms = await time(async () => {
    const { stdout } = await succeeded(noggin(['farm', ...words.split(' '), '--games', `${games}`]));
    if (stdout.includes('forfeited')) throw new Error(`A forfeit spoiled the run:\n${stdout}`);
  });
  return (1000 * games) / ms;
}

/** @param {string} module @param {number} games */
async function gamesPerSecondInOneProcess(module, games) {
  const args = ['tooling/bench/one-process.js', module, `${games}`];
  return (1000 * games) / (await time(() => succeeded(run(process.execPath, args))));
}

/** @param {string | undefined} baseline a command whose output starts with its games a second */
export async function speed(baseline) {
  const [one = 0, two = 0, baselineRate = 0] = await medians(
    3,
    () => gamesPerSecond('balanced balanced --jobs 1', 40_000),
    () => gamesPerSecond('balanced balanced --jobs 2', 80_000),
    async () => (baseline ? Number.parseFloat((await succeeded(run('sh', ['-c', baseline]))).stdout) : 0),
  );
  print('balanced against itself, one job, whole process', `${one.toFixed(0)} games/s`);
  print(
    'The same, against a baseline',
    baseline ? `${(one / baselineRate).toFixed(2)} of ${baselineRate} games/s` : 'give --baseline COMMAND',
  );
  print('Two jobs', `${(two / one).toFixed(2)} times one`);
}

/** Users' strategies on one job, each beside what it would reach with no farm, or with the long messages. */
export async function users() {
  for (const [module, games] of Object.entries({ [BEST]: 20_000, [EXAMPLE]: 8000 })) {
    const [farm = 0, alone = 0, apart = 0] = await medians(
      3,
      () => gamesPerSecond(`${module} balanced --jobs 1`, games),
      () => gamesPerSecondInOneProcess(module, games),
      () => gamesPerSecond(`${module} ${module} --jobs 1`, 1000),
    );
    print(
      `${module} against balanced`,
      `${farm.toFixed(0)} games/s, ${(farm / alone).toFixed(2)} of ${alone.toFixed(0)} in one process`,
    );
    print('  against itself, in two processes', `${apart.toFixed(0)} games/s`);
  }
  const [lean = 0, long = 0] = await medians(
    3,
    () => gamesPerSecond('examples/exec_bot.py balanced --jobs 1', 600),
    () => gamesPerSecond('tooling/bench/opponents/long_messages.py balanced --jobs 1', 60),
  );
  print(
    'examples/exec_bot.py against balanced',
    `${lean.toFixed(0)} games/s, ${(lean / long).toFixed(1)} times the ${long.toFixed(1)} of long messages`,
  );
}

/** @param {number} games */
export async function memory(games) {
  const probe = join(scratch(), 'peak.cjs');
  writeFileSync(
    probe,
    "if (require('worker_threads').isMainThread) process.on('exit', () => console.error(process.resourceUsage().maxRSS));",
  );
  /** @param {string} words @param {number} count */
  const peak = async (words, count) => {
    const args = ['-r', probe, NOGGIN, ...words.split(' '), '--games', `${count}`];
    const { stderr } = await succeeded(run(process.execPath, args));
    return Number(stderr.trim().split('\n').at(-1)) / 1024;
  };
  const pairings = {
    'farm balanced balanced': 1,
    'tournament a=balanced b=balanced c=greedy d=greedy random': 10,
  };
  for (const [words, count] of Object.entries(pairings)) {
    const [small, large] = [await peak(words, 10_000 / count), await peak(words, games / count)];
    print(
      `Peak memory of a ${words.split(' ')[0]} of ${games} games against 10000`,
      `${(large / small).toFixed(2)} (${large.toFixed(0)} MB and ${small.toFixed(0)} MB)`,
    );
  }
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
