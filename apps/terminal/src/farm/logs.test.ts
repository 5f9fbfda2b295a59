import { appendFileSync, chmodSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { NOGGIN, noggin, root, run, scratch } from '@noggin/testing/command';
import { describe, expect, it } from 'vitest';

const RELEASE = join(import.meta.dirname, 'fixtures/release-0.1');
const NULS = (count) => '\0'.repeat(count);

describe('a log as people have it', () => {
  const FARM = ['farm', 'balanced', 'greedy', '--games', '4', '--seed', 'a\u2028b\u2029c', '--json'];

  async function logged() {
    const log = join(scratch(), 'games.jsonl');
    const { stdout } = await noggin([...FARM, '--log', log, '--jobs', '1']);
    return { log, result: stdout, lines: readFileSync(log, 'utf8').trim().split('\n') };
  }

  it.each([
    ['NULs at its end', ([a, b, c]) => `${a}\n${b}\n${c}\n${NULS(4096)}`],
    ['more NULs than a line may be long', ([a, b, c, d]) => `${a}\n${b}\n${c}\n${d.slice(0, 9)}${NULS(3e6)}`],
    ['NULs over the start of a line', ([a, b, c, d]) => `${a}\n${NULS(500)}${b.slice(500)}\n${c}\n${d}\n`],
    ["a mark and Windows' line ends", ([a, b, c]) => `\ufeff${a}\r\n${b}\r\n\r\n${c}`],
  ])('keeps its games with %s', async (_, damage) => {
    const { log, result, lines } = await logged();
    writeFileSync(log, damage(lines));
    expect(JSON.parse((await noggin(['report', log, '--json'])).stdout).games).toBe(3);
    expect((await noggin([...FARM, '--log', log])).stdout).toBe(result);
    expect((await noggin(['report', log, '--json'])).stdout).toBe(result);
  });

  it('is merged in UTF-16, but not added to', async () => {
    const { log, result, lines } = await logged();
    writeFileSync(log, `\ufeff${lines.join('\r\n')}`, 'utf16le');
    expect((await noggin(['report', log, '--json'])).stdout).toBe(result);
    expect(await noggin([...FARM, '--log', log])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Save it as UTF-8'),
    });
  });

  it.each([2 ** 20 + 1, 1e7])('is refused at a line of %i characters', async (length) => {
    const { log } = await logged();
    appendFileSync(log, `${'x'.repeat(length)}\n`);
    expect(await noggin(['report', log])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/Line 5 of .*games.jsonl" is longer than 1 MB/),
    });
  });

  it('is named when a write fails', async () => {
    const limited = ['-c', 'ulimit -f 0; exec "$@"', 'sh', process.execPath, NOGGIN];
    expect(await run('sh', [...limited, ...FARM, '--log', 'full.jsonl'], { cwd: scratch() })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^noggin: The log "full.jsonl" can't be written: EFBIG/),
    });
  });
});

describe('an edited bot', () => {
  const PYTHON = readFileSync(join(RELEASE, 'plain.py'), 'utf8');
  const NODE = readFileSync(join(root, 'examples/exec-bot.mjs'), 'utf8');
  const PLACE = '{ place: (view) => view.legalPlacements()[0] }';

  function folderOf(files) {
    const cwd = scratch();
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), text);
      chmodSync(join(cwd, name), 0o755);
    }
    return cwd;
  }
  const farm = (bot, cwd, ...more) =>
    noggin(['farm', bot, 'greedy', '--games', '2', '--move-ms', '20000', '--log', 'log', ...more], { cwd });

  // The last of the files is the one that is edited.
  it.each([
    ['exec:python3 "my bot.py"', { 'my bot.py': PYTHON }],
    ['exec:cd bots && python3 my\\ bot.py 2>out.py', { 'bots/my bot.py': PYTHON }],
    [`exec:sh -c "python3 -m bot"`, { 'bot.py': PYTHON }],
    ['exec:timeout 60 bin/bot', { 'bin/bot': `#!/usr/bin/env python3\n${PYTHON}` }],
    [
      'exec:python3 bot.py',
      {
        'bot.py': 'from parts import first',
        'parts/first.py': 'from . import loop',
        'parts/loop.py': PYTHON,
      },
    ],
    ['exec:node bot.mjs', { 'bot.mjs': "await import('./loop.mjs');", 'loop.mjs': NODE }],
    [
      'bot.mjs',
      {
        'bot.mjs': "export { default } from './lib/a.cjs';",
        'lib/a.cjs': "module.exports = require('./b');",
        'lib/b.js': `module.exports = ${PLACE};`,
      },
    ],
  ])('is refused as changed: %s', async (bot, files) => {
    const cwd = folderOf(files);
    const edited = Object.keys(files).at(-1);
    expect((await farm(bot, cwd)).code).toBe(0);
    const moved = scratch();
    cpSync(cwd, moved, { recursive: true });
    const { code, stderr } = await farm(bot, moved);
    expect([code, stderr]).toEqual([0, expect.stringMatching(/Not watched:.*environment/s)]);
    expect(stderr).toContain(edited);
    appendFileSync(join(moved, edited), '\n');
    expect(await farm(bot, moved)).toMatchObject({ code: 2, stderr: expect.stringContaining('has changed') });
  });

  it('is not one whose command builds its program', async () => {
    const cwd = folderOf({ 'bot.py': `#!/usr/bin/env python3\n${PYTHON}` });
    const bot = 'exec:cp bot.py bot && ./bot';
    const runs = [await farm(bot, cwd, '--jobs', '1'), await farm(bot, cwd)];
    expect(runs.map(({ code }) => code)).toEqual([0, 0]);
  });

  it('is not one that only writes to a file, but is one with another memory limit', async () => {
    const cwd = folderOf({ 'bot.py': `import sys\nopen(sys.argv[1], "a").write("x")\n${PYTHON}` });
    const bot = 'exec:python3 bot.py trace.txt';
    expect([(await farm(bot, cwd)).code, (await farm(bot, cwd)).code]).toEqual([0, 0]);
    expect((await farm(bot, cwd, '--memory-mb', '2048')).stderr).toContain('--memory-mb 1024, not 2048');
  });
});

describe('a log that release 0.1 wrote', () => {
  const BOTS = ['./bot.mjs', 'exec:python3 plain.py', 'exec:python3 "my bot.py"'];
  const FARM = ['farm', ...BOTS, '--games', '6', '--move-ms', '20000', '--json'];
  const RESULT = readFileSync(join(RELEASE, 'result.json'), 'utf8');

  function copy() {
    const cwd = scratch();
    cpSync(RELEASE, cwd, { recursive: true });
    return { cwd };
  }

  it('resumes, and says what it could not watch', async () => {
    const place = copy();
    expect(await noggin([...FARM, '--log', 'shard-1.jsonl'], place)).toEqual({
      code: 0,
      stdout: RESULT,
      stderr: expect.stringMatching(/older release.*holds 3 of 6 games/s),
    });
    expect((await noggin(['report', 'shard-1.jsonl', '--json'], place)).stdout).toBe(RESULT);
  });

  it('merges with a new shard, but not with two that differ', async () => {
    const place = copy();
    const report = (...logs) => noggin(['report', 'shard-1.jsonl', ...logs, '--json'], place);
    await noggin([...FARM, '--shard', '2/2', '--log', 'same'], place);
    appendFileSync(join(place.cwd, 'helper.mjs'), '\n');
    await noggin([...FARM, '--shard', '2/2', '--log', 'edited'], place);
    expect((await report('same')).stdout).toBe(RESULT);
    expect((await report('same', 'edited')).stderr).toContain('has changed since, in "./bot.mjs"');
  });

  it('is refused once a file that it watched has changed', async () => {
    const place = copy();
    appendFileSync(join(place.cwd, 'plain.py'), '\n');
    expect((await noggin([...FARM, '--log', 'shard-1.jsonl'], place)).stderr).toContain('has changed');
  });
});
