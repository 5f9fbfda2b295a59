import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { noggin, scratch, until } from '@noggin/testing/command';
import { describe, expect, it } from 'vitest';

const fixture = (name) => join(import.meta.dirname, 'fixtures', name);

function file(name, text) {
  const path = join(scratch(), name);
  writeFileSync(path, text);
  return path;
}

async function farm(bot, ...flags) {
  const args = ['farm', bot, 'greedy', '--games', '2', '--jobs', '1', '--json', '--move-ms', '20000'];
  const { code, stdout, stderr } = await noggin([...args, ...flags]);
  return { code, stderr, ...(stdout && JSON.parse(stdout).strategies[0]) };
}

describe('with /proc and ulimit -d, as on Linux', () => {
  function running(pid) {
    try {
      return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    } catch {
      return false;
    }
  }

  it.each([
    ['timeout 300', 'its time is up'],
    ['setsid', 'its time is up'],
    ['env -i "PATH=$PATH" timeout 300', 'its time is up'],
    ['timeout 300', 'the farm is killed'],
  ])('no process under %s is left when %s', async (wrapper, ending) => {
    const noted = file('pids', '');
    const pids = () => readFileSync(noted, 'utf8').match(/\d+/g) ?? [];
    // It notes its number once it is asked for a move, and then sleeps for longer than this test waits.
    const sleeper = file('sleeper.sh', `read line; echo {}; read line; echo $$ >>'${noted}'; exec sleep 200`);
    const killed = ending === 'the farm is killed';
    const args = ['greedy', '--games', '2', '--move-ms', killed ? '100000' : '1000'];
    const started = noggin(['farm', `exec:${wrapper} sh '${sleeper}'`, ...args]);
    await until(() => pids().length);
    if (killed) started.child.kill('SIGKILL');
    await started;
    expect(await until(() => !pids().some(running))).toBe(true);
  });

  it.each([
    [
      'a program',
      `exec:python3 -c 'import mmap; m = mmap.mmap(-1, 1200 << 20, mmap.MAP_PRIVATE); exec(open("${fixture('release-0.1/plain.py')}").read())'`,
    ],
    [
      'a module',
      file(
        'big.mjs',
        'export const table = new ArrayBuffer(12e8); export default { place: (view) => view.legalPlacements()[0] };',
      ),
    ],
  ])('%s is told of the memory limit, and plays with a higher one', async (_, bot) => {
    expect(await farm(bot)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('The limit is 1024 MB, and --memory-mb raises it.'),
    });
    expect(await farm(bot, '--memory-mb', '2048')).toMatchObject({ code: 0, forfeits: 0 });
    expect((await noggin(['check', bot, '--memory-mb', '2048', '--move-ms', '20000'])).code).toBe(0);
  });
});

it("knows a JVM's way of saying that its heap doesn't fit", async () => {
  const jvm =
    'exec:echo "# There is insufficient memory for the Java Runtime Environment to continue."; exit 1';
  expect((await farm(jvm)).stderr).toMatch(/could not be loaded.*--memory-mb.*-Xms/);
});

it('tells a program that never flushes how to', async () => {
  const bot = file('bot.py', 'import sys\nfor line in sys.stdin:\n    print("{}")');
  const started = noggin(['check', `exec:python3 '${bot}'`]);
  await until(() => started.output.stderr);
  started.child.kill();
  expect((await started).stderr).toMatch(/has not answered.*flush=True/);
});

it('tells a program that flushes only its greeting', async () => {
  const bot = file('bot.py', 'import sys\nfor line in sys.stdin:\n    print("{}", flush="hello" in line)');
  expect(await farm(`exec:python3 '${bot}'`, '--move-ms', '100')).toMatchObject({
    forfeits: 2,
    stderr: expect.stringContaining('flush=True'),
  });
});

it.each([
  ['bot.mjs', '\n\nexport default {{', 'bot.mjs:3'],
  ['bot.cjs', '\nmodule.exports = {{', 'bot.cjs:2'],
  ['bot.mjs', `import ${JSON.stringify(file('my helper.mjs', '\nlet let;'))};`, 'my helper.mjs:2'],
  ['bot.mjs', "\nimport { nothing } from 'node:fs';", 'bot.mjs:2'],
  ['bot.mjs', "\n\n\nJSON.parse('{');", 'bot.mjs:4'],
  ['bot.py', '\ndef place(:', 'bot.py:2'],
])('names the line where %s fails to load: %#', async (name, source, place) => {
  const path = file(name, source);
  const { code, stderr } = await farm(name.endsWith('.py') ? `exec:python3 '${path}'` : path);
  expect([code, stderr.trim().split('\n').at(-1)]).toEqual([2, expect.stringContaining(`(${place})`)]);
});

it('plays a module that was compiled to CommonJS', async () => {
  expect(await farm(fixture('compiled.cjs'))).toMatchObject({ code: 0, forfeits: 0 });
});

it('refuses an answer over 1 MB at once, and passes over a print as long', async () => {
  const endless = `exec:read line; echo {}; printf '{'; yes | tr -d '\\n'`;
  expect((await farm(endless, '--move-ms', '600000')).forfeitReasons).toMatchObject([
    { count: 2, reason: 'Its answer is longer than 1 MB.' },
  ]);
  const chatty = `exec:python3 -c 'print("x" * 3000000)'; python3 '${fixture('release-0.1/plain.py')}'`;
  expect(await farm(chatty)).toMatchObject({ code: 0, forfeits: 0 });
});
