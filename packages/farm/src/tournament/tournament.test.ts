import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderOf } from '@noggin/testing/command';
import { describe, expect, it } from 'vitest';
import { mergeLogs } from '../merge.ts';
import { readEntries } from '../strategies/entries.ts';
import { CONDITIONS, farm, linesOf, newLog, recordsOf } from '../testing/runs.ts';
import { runTournament } from './tournament.ts';

const FIELD = ['balanced', 'greedy', 'random', 'twin=greedy'];
const FIRST = 'export default { place: (view) => view.legalPlacements()[0] };';
const tournament = (texts, more) =>
  runTournament({ ...CONDITIONS, table: 2, entries: readEntries(texts), ...more });

it('plays each pair on the same deals from both seats', async () => {
  const log = newLog();
  await tournament(['balanced', 'greedy', 'random'], { log, games: 3 });
  const games = recordsOf(log).map(
    ({ seed, options }) => `${seed} ${options.players.map(({ name }) => name[0]).join('')}`,
  );
  const expected = ['s/1', 's/2'].flatMap((deal) =>
    ['bg', 'br', 'gb', 'gr', 'rb', 'rg'].map((seats) => `${deal} ${seats}`),
  );
  expect(games.sort()).toEqual(expected);
});

describe.each([2, 3])('at tables of %i', (table) => {
  const play = (more, field = FIELD) => tournament(field, { table, games: 12, ...more });

  it('gives one result on any number of jobs, in any order of entry, and from its log', async () => {
    const log = newLog();
    const result = await play();
    expect(result.entrants.map(({ name }) => name)).toMatchObject({ 0: 'balanced', 3: 'random' });
    expect(await play({ jobs: 3, log }, FIELD.toReversed())).toEqual(result);
    expect(await mergeLogs([log])).toMatchObject({ result, missing: { count: 0 } });
  });

  it('merges its shards, and counts what is missing', async () => {
    const logs = [newLog(), newLog(), newLog()];
    for (const [index, log] of logs.entries()) await play({ log, shard: { index: index + 1, count: 3 } });
    expect(await mergeLogs(logs)).toMatchObject({ result: await play(), repeated: 0, missing: { count: 0 } });
    expect((await mergeLogs(logs.slice(1))).missing.count).toBe(linesOf(logs[0]).length);
  });

  it('goes on from a log that was cut short', async () => {
    const log = newLog();
    const result = await play({ log });
    const whole = readFileSync(log, 'utf8');
    writeFileSync(log, whole.slice(0, whole.length / 2));
    expect(await play({ log })).toEqual(result);
    expect(await mergeLogs([log])).toMatchObject({ result, repeated: 0 });
  });

  it('adds more games and a late entrant to a log, and replays nothing', async () => {
    const log = newLog();
    await play({ log, games: 6 });
    const before = readFileSync(log, 'utf8');
    expect(await play({ log })).toEqual(await play());
    const result = await play({ log }, [...FIELD, 'a=balanced']);
    const late = result.entrants.find(({ name }) => name === 'a');
    const meetings = late.against.map(({ wins, draws, losses }) => wins + draws + losses);
    expect(meetings.sort((a, b) => a - b)).toEqual([0, 12, 12, 12, 12]);
    expect(readFileSync(log, 'utf8').startsWith(before)).toBe(true);
    expect(await mergeLogs([log])).toMatchObject({ result, repeated: 0, missing: { count: 0 } });
  });
});

it('rates a latecomer at tables of two as if it had been there from the start', async () => {
  const log = newLog();
  await tournament(FIELD.slice(1), { log });
  expect(await tournament(FIELD, { log })).toEqual(await tournament(FIELD));
});

it('gives entrants of one rating the same rank', async () => {
  const { entrants } = await tournament(['Ada=balanced', 'Zoe=balanced', 'random']);
  expect(entrants.map(({ rank }) => rank)).toEqual([1, 1, 3]);
});

it('lists what it left out, and runs the rest in their own folders', async () => {
  const folder = folderOf({
    'broken.mjs': 'export default {;',
    'reader/bot.mjs': `import { readFileSync } from 'node:fs'; readFileSync('weights.json'); ${FIRST}`,
    'reader/weights.json': '[]',
    'thrower.mjs': "export default { place() { throw new Error('oops'); } };",
  });
  const log = newLog();
  const result = await tournament([folder, 'greedy'], { log });
  expect(result.excluded).toEqual([{ name: 'broken', reason: expect.stringContaining('broken.mjs:1') }]);
  expect(result.entrants.map(({ name, forfeits }) => [name, forfeits])).toEqual([
    ['greedy', 0],
    ['reader', 0],
    ['thrower', 8],
  ]);
  expect((await mergeLogs([log])).result).toEqual(result);
});

it('keeps alive only the processes of the table at hand', async () => {
  const pids = join(folderOf({ pids: '' }), 'pids');
  const counting = `import { appendFileSync, readFileSync } from 'node:fs';
    appendFileSync('${pids}', process.pid + ' ');
    const isAlive = (pid) => { try { return !/\\) Z/.test(readFileSync('/proc/' + pid + '/stat', 'utf8')); } catch { return false; } };
    export default { place(view) {
      if (view.placements.length > 30) console.log(readFileSync('${pids}', 'utf8').trim().split(' ').filter(isAlive).length);
      return view.legalPlacements()[0];
    } };`;
  const log = newLog();
  await tournament([folderOf(Object.fromEntries([...'abcde'].map((name) => [`${name}.mjs`, counting])))], {
    log,
    games: 2,
  });
  expect(new Set(recordsOf(log).map(({ printed }) => Object.values(printed).at(-1)))).toEqual(
    new Set(['2\n']),
  );
});

describe('it refuses, and leaves the log as it was,', () => {
  it.each([
    ['another seed', { seed: 'other' }, 'seed'],
    ['another size of table', { table: 3 }, 'table'],
    ['another bank', { bankMs: 5 }, '--bank-ms'],
  ])('%s', async (_, change, cause) => {
    const log = newLog();
    await tournament(FIELD, { log });
    const before = readFileSync(log, 'utf8');
    await expect(tournament(FIELD, { log, ...change })).rejects.toThrow(cause);
    expect(readFileSync(log, 'utf8')).toBe(before);
  });

  it('an entrant whose helper has changed', async () => {
    const folder = folderOf({ 'ann/bot.mjs': `import './util.mjs'; ${FIRST}`, 'ann/util.mjs': '' });
    const log = newLog();
    await tournament([folder, 'greedy'], { log });
    writeFileSync(join(folder, 'ann/util.mjs'), '// better');
    await expect(tournament([folder, 'greedy'], { log, games: 8 })).rejects.toThrow('"ann" has changed');
    expect(linesOf(log)).toHaveLength(4);
  });

  it("a farm's log", async () => {
    const log = newLog();
    await farm(['greedy', 'random'], { log });
    await expect(tournament(FIELD, { log })).rejects.toThrow('a game of the farm');
    expect(linesOf(log)).toHaveLength(4);
  });
});

it.each([
  [['greedy'], 'at least 2 entrants to fill a table, and 1 can play'],
  [Array(201).fill('greedy'), 'at most 200 entrants, not 201'],
])('refuses too few entrants, and too many: %#', async (texts, cause) => {
  await expect(tournament(texts)).rejects.toThrow(cause);
});
