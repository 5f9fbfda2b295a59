import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GAMES } from '@noggin/core/games/catalog';
import { noggin, scratch, until } from '@noggin/testing/command';
import { expect, it } from 'vitest';
import { open } from './testing/open.ts';

/** Whether a run loaded Ink or React. Node's coverage names each script that ran, and its source map says what is in it. */
function loadedInk(folder) {
  const scripts = readdirSync(folder)
    .flatMap((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).result)
    .filter(({ url }) => url.includes('/terminal/dist/'));
  expect(scripts).not.toEqual([]);
  return scripts
    .flatMap(({ url }) => JSON.parse(readFileSync(`${fileURLToPath(url)}.map`, 'utf8')).sources)
    .some((source) => /node_modules\/(ink|react)\//.test(source));
}

it.each([
  '--help',
  '--version',
  '--plain',
  'scores',
  'farm greedy random --games 2 --jobs 1',
  ...GAMES.map(({ id }) => id),
])('runs "noggin %s" in a pipe without Ink or React', async (args) => {
  const folder = scratch();
  const { code } = await noggin(args.split(' '), { input: '', env: { NODE_V8_COVERAGE: folder } });
  expect([code, loadedInk(folder)]).toEqual([0, false]);
});

it('loads them for the full screen', async () => {
  const folder = scratch();
  const terminal = open('', { env: { NODE_V8_COVERAGE: folder } });
  await terminal.see('Quit');
  terminal.type('q');
  await until(() => terminal.exit);
  expect(loadedInk(folder)).toBe(true);
});
