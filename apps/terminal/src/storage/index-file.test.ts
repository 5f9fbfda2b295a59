import { appendFileSync, existsSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ResultIndex } from '@noggin/core/storage';
import { scratch } from '@noggin/testing/command';
import { afterEach, expect, it, vi } from 'vitest';
import { en } from '../words/en.ts';
import { FileStorage } from './file-storage.ts';

const [sample] = readFileSync(new URL('fixtures/format-1/results.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n');
const lines = (from, count) =>
  Array.from(
    { length: count },
    (_, index) => `${JSON.stringify({ ...JSON.parse(sample), seed: `s${from + index}` })}\n`,
  ).join('');

afterEach(() => vi.restoreAllMocks());

function cachedHome() {
  const folder = scratch();
  const [log, cache] = ['results.jsonl', 'results.index'].map((name) => join(folder, name));
  writeFileSync(log, lines(1000, 2000));
  utimesSync(log, 1, 1);
  const running = new FileStorage(en, folder);
  running.index();
  expect(existsSync(cache)).toBe(true);
  return { log, cache, running, started: () => new FileStorage(en, folder) };
}

it('reads only the lines that were added since the cache was written', () => {
  const { log, started } = cachedHome();
  appendFileSync(log, lines(5000, 2));
  const add = vi.spyOn(ResultIndex.prototype, 'add');
  started().index();
  expect(add.mock.calls.map(([added]) => added.length)).toEqual([2]);
});

it.each([
  ['added to', ({ log }) => appendFileSync(log, lines(5000, 3))],
  ['edited in place', ({ log }) => writeFileSync(log, readFileSync(log, 'utf8').replace('s1500', 'x1500'))],
  ['cut short', ({ log }) => writeFileSync(log, lines(1000, 10))],
  ['replaced by a longer one', ({ log }) => writeFileSync(log, lines(4000, 2100))],
  ['removed', ({ log }) => rmSync(log)],
  ['left with a damaged cache', ({ cache }) => writeFileSync(cache, readFileSync(cache).subarray(0, 999))],
])('agrees with a log that was %s', (_, change) => {
  const home = cachedHome();
  change(home);
  const expected = new ResultIndex().add(home.running.lines('results'));
  expect([home.started().index(), home.running.index()]).toEqual([expected, expected]);
});
