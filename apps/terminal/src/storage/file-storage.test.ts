import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '@noggin/testing/command';
import { expect, it } from 'vitest';
import { en } from '../words/en.ts';
import { FileStorage } from './file-storage.ts';

it('stores once what two imports at the same time have both found missing', () => {
  const folder = scratch();
  const [first, second] = [1, 2].map(() => new FileStorage(en, folder));
  expect([first.lines('results'), second.lines('results')]).toEqual([[], []]);
  first.add({ results: ['a', 'b'] });
  second.add({ results: ['a', 'b', 'c'] });
  expect(first.lines('results')).toEqual(['a', 'b', 'c']);
});

it('takes back the rest of a batch whose results cannot be written', () => {
  const folder = scratch();
  const storage = new FileStorage(en, folder);
  storage.write('name', 'North');
  mkdirSync(join(folder, 'results.jsonl'));
  const batch = {
    results: ['a'],
    botGames: ['b'],
    records: [{ id: 'c', record: {} }],
    texts: new Map([['name', 'South']]),
  };
  expect(() => storage.add(batch)).toThrow('EISDIR');
  expect([storage.read('name'), storage.lines('botGames'), readdirSync(join(folder, 'records'))]).toEqual([
    'North',
    [],
    [],
  ]);
});
