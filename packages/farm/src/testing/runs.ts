import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderOf, scratch } from '@noggin/testing/command';
import { runFarm } from '../run/farm.ts';

export const CONDITIONS = { games: 4, rules: 'classic', seed: 's', moveMs: 20_000, jobs: 1 };

export const farm = async (strategies, more) =>
  (await runFarm({ ...CONDITIONS, strategies, ...more })).result;
export const newLog = () => join(scratch(), 'games.jsonl');
export const linesOf = (log) => readFileSync(log, 'utf8').trim().split('\n');
export const recordsOf = (log) => linesOf(log).map((line) => JSON.parse(line));

/** The path of a new module. */
export const bot = (source) => join(folderOf({ 'bot.mjs': source }), 'bot.mjs');
export const placing = (body) => bot(`export default { place(view, context) { ${body} } };`);

/** The records of a run of the farm. */
export async function recordsFrom(strategies, more) {
  const log = newLog();
  await farm(strategies, { games: 2, log, ...more });
  return recordsOf(log);
}
