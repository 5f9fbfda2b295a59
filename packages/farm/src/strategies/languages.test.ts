import { chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { folderOf, root } from '@noggin/testing/command';
import { describe, expect, it } from 'vitest';
import { bot, farm, placing, recordsFrom } from '../testing/runs.ts';

const FIRST = 'place: (view) => view.legalPlacements()[0]';
const python = (greeting, body = 'pass') => `import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "hello": print(json.dumps(${greeting})); continue
    ${body}
    print(json.dumps({"swap": False} if message["type"] == "swap" else message["legal"][0]))
`;

/** The first file is the strategy. */
async function play(files, query = '') {
  const path = join(folderOf(files), Object.keys(files)[0]);
  return (await farm([path + query, 'greedy'], { games: 2 })).strategies[0];
}

it.each([
  [
    'TypeScript of several files',
    {
      'bot.ts': `import { balanced, type Strategy } from '@noggin/core/strategy'; import { Name } from './name.js';
        export default { name: Name.Own, place: balanced.place } satisfies Strategy;`,
      'name.ts': "export enum Name { Own = 'own' }",
    },
  ],
  [
    'TypeScript from Windows',
    { 'bot.ts': `\ufeffconst name: string = 'own';\r\nexport default { name, ${FIRST} };\r\n` },
  ],
  [
    'a module that imports the API',
    {
      'bot.mjs': "import { greedy } from '@noggin/core/strategy'; export default { ...greedy, name: 'own' };",
    },
  ],
  [
    'CommonJS that requires the API',
    { 'bot.cjs': "module.exports = { ...require('@noggin/core/strategy').greedy, name: 'own' };" },
  ],
  [
    'Python that never flushes',
    { 'bot.py': `from util import NAME\n${python('{"name": NAME}')}`, 'util.py': 'NAME = "own"' },
  ],
])('plays %s', async (_, files) => {
  expect(await play(files)).toMatchObject({ name: 'own', forfeits: 0 });
});

it.each([
  ['bot.ts', `import './util.ts'; export default { ${FIRST} };`, 'util.ts'],
  ['bot.py', `import util\n${python('{}')}`, 'util.py'],
])('leaves the folder of %s as it was', async (name, source, helper) => {
  const folder = folderOf({ [name]: source, [helper]: '' });
  await farm([join(folder, name), 'greedy'], { games: 2 });
  expect(readdirSync(folder).sort()).toEqual([name, helper]);
});

it.each([
  ['bot.mjs', '\nexport default { place: ; };', 'bot.mjs:2'],
  ['äiti ja isä.mjs', '\nexport default { place: ; };', 'äiti ja isä.mjs:2'],
  ['open.mjs', 'export default {\n  place() {},\n', 'open.mjs:3'],
  ['throws.mjs', '\n\nmissing();', 'throws.mjs:3'],
  ['bot.ts', '\nconst a: = 1;', 'bot.ts:2'],
  ['bot.py', '\n\ndef f(:', 'bot.py:3'],
])('names the line at which %s fails to load', async (name, source, place) => {
  await expect(play({ [name]: source })).rejects.toThrow(`(${place})`);
});

it.each([
  ['bot.js', Buffer.from(`\ufeffmodule.exports = { ${FIRST} };`, 'utf16le'), 'saved as UTF-16'],
  ['bot.py', Buffer.from(`\ufeff${python('{}')}`, 'utf16le'), 'saved as UTF-16'],
  [
    'bot.ts',
    "import { master } from '@noggin/core/strategy'; export default master;",
    'has no export called master',
  ],
  ['bot.mjs', 'export default function place(view) { return view.hand; }', 'must return the strategy'],
])('names the cause where %s can not load, case %#', async (name, source, cause) => {
  await expect(play({ [name]: source })).rejects.toThrow(cause);
});

it("names a script's Windows line ends", async () => {
  const path = join(folderOf({ bot: `#!/usr/bin/env python3\r\n${python('{}')}` }), 'bot');
  chmodSync(path, 0o755);
  await expect(farm([path, 'greedy'])).rejects.toThrow('ends as on Windows');
});

it.each([
  ['[][0]', 'IndexError: list index out of range (bot.py:5).'],
  ['print({"a": 1}); sys.exit()', 'That is no JSON'],
])('explains the forfeit of Python that runs %s', async (body, reason) => {
  expect((await play({ 'bot.py': python('{}', body) })).forfeitReasons[0].reason).toContain(reason);
});

describe('parameters', () => {
  it('tell apart two of one name', async () => {
    const own = bot(`export default { name: 'own', ${FIRST} };`);
    const { strategies } = await farm([`${own}?d=3`, `${own}?d=4`], { games: 2 });
    expect(strategies.map(({ name }) => name)).toEqual(['own?d=3', 'own?d=4']);
  });

  it('reach a module in its context', async () => {
    const strategy = placing('throw new Error(JSON.stringify(context.params));');
    const { strategies } = await farm([`a=${strategy}?depth=3`, `b=${strategy}`], { games: 2 });
    expect(strategies.map(({ name, forfeitReasons }) => [name, forfeitReasons[0].reason])).toEqual([
      ['a', expect.stringContaining('{"depth":"3"}')],
      ['b', expect.stringContaining('{}')],
    ]);
  });

  it('reach a program in its greeting, which is as in release 0.1 without them', async () => {
    const files = { 'bot.py': python('{"name": json.dumps(message, separators=",:")}') };
    expect((await play(files, '?n=3')).name).toBe('{"type":"hello","protocol":1,"params":{"n":"3"}}');
    expect((await play(files)).name).toBe('{"type":"hello","protocol":1}');
  });
});

describe('a lean message', () => {
  it('has no list of placements for a program that wants none', async () => {
    const files = { 'bot.py': python('{"legal": False}', 'sys.exit(" ".join(sorted(message)))') };
    expect((await play(files)).forfeitReasons[0].reason).toMatch(/: newGame random timeLimitMs type view\.$/);
  });

  it.each(['classic', 'contact'])('tells all that the long one does, under %s rules', async (rules) => {
    const program = (legal) => `import { createHash } from 'node:crypto';
      import { createInterface } from 'node:readline';
      const COLORS = ['red', 'green', 'blue', 'orange', 'yellow', 'purple'];
      const spread = ({ view, cells, spaces }) => spaces.flatMap((space) => [space, space.toReversed()]).flatMap((space) => {
        const [one, other] = space.map((index) => cells[index]);
        return view.hand.map(({ c0, c1 }) => ({ c0, d0: one.d, a0: one.a, c1, d1: other.d, a1: other.a,
          gain: Object.fromEntries(COLORS.map((c) => [c, (c === c0 && one.gain[c] || 0) + (c === c1 && other.gain[c] || 0)])) }));
      });
      const key = (p) => [[p.c0, p.d0, p.a0].join(), [p.c1, p.d1, p.a1].join()].sort().concat(COLORS.map((c) => p.gain[c])).join();
      for await (const line of createInterface(process.stdin)) {
        const message = JSON.parse(line);
        if (message.type !== 'place') { console.log(JSON.stringify({ legal: ${legal}, swap: false })); continue; }
        const keys = [...new Set((message.legal ?? spread(message)).map(key))].sort();
        console.log(keys.length, createHash('md5').update(keys.join()).digest('hex'));
        const [c0, d0, a0, c1, d1, a1] = keys[Math.floor(message.random * keys.length)].split(',');
        console.log(JSON.stringify({ c0, d0: +d0, a0: +a0, c1, d1: +d1, a1: +a1 }));
      }`;
    const [long, lean] = await Promise.all(
      ['true', '"spaces"'].map(async (legal) => {
        const path = join(folderOf({ 'bot.mjs': program(legal) }), 'bot.mjs');
        return (await recordsFrom([`exec:node ${path}`, 'greedy'], { rules })).map(({ moves, printed }) => ({
          moves,
          printed,
        }));
      }),
    );
    expect(lean).toEqual(long);
    expect(Object.keys(lean[0].printed).length).toBeGreaterThan(15);
  });

  it('is enough for the example in Python', async () => {
    const { strategies } = await farm([join(root, 'examples/exec_bot.py'), 'random']);
    expect(strategies[0]).toMatchObject({ wins: 4, forfeits: 0 });
  });
});
