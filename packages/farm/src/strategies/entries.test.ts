import { join, relative } from 'node:path';
import { folderOf } from '@noggin/testing/command';
import { expect, it } from 'vitest';
import { readEntries } from './entries.ts';

/** By entrant, the file that it starts with, or why it can't. */
function entriesIn(paths, ignored = []) {
  const folder = folderOf(Object.fromEntries(paths.map((path) => [path, ''])));
  const entries = readEntries(
    [folder],
    ignored.map((path) => join(folder, path)),
  );
  return Object.fromEntries(
    entries.map(({ name, spec, reason }) => [name, reason ?? relative(folder, spec.path)]),
  );
}

it('names each file and subfolder, and passes over litter and its own output', () => {
  const litter = [
    '.DS_Store',
    '__MACOSX/a.py',
    'ann.mjs~',
    'Thumbs.db',
    'README.md',
    'log.jsonl',
    'report/index.html',
  ];
  expect(
    entriesIn(['ann.mjs', 'Bo Ek.py', 'cy/bot.ts', 'cy/util.ts', ...litter], ['log.jsonl', 'report']),
  ).toEqual({
    ann: 'ann.mjs',
    'Bo Ek': 'Bo Ek.py',
    cy: 'cy/bot.ts',
  });
});

it('finds the file that a subfolder starts with', () => {
  expect(entriesIn(['a/a.py', 'a/util.py', 'b/only.js', 'b/notes.txt', 'c/unpacked/main.py'])).toEqual({
    a: 'a/a.py',
    b: 'b/only.js',
    c: 'c/unpacked/main.py',
  });
});

it('says why something is no strategy', () => {
  expect(entriesIn(['a.zip', 'b.docx', 'c/one.js', 'c/two.js', 'd/notes.txt'])).toEqual({
    'a.zip': expect.stringContaining('Unpack it'),
    'b.docx': expect.stringContaining('a .docx file'),
    c: expect.stringMatching(/one\.js.*two\.js.*must be called bot/),
    d: expect.stringContaining('notes.txt'),
  });
});

it('tells apart entries that would share a name', () => {
  expect(Object.keys(entriesIn(['ann.js', 'ann.py', 'bo.js', 'bo.json']))).toEqual([
    'ann.js',
    'ann.py',
    'bo',
    'bo.json',
  ]);
  expect(readEntries(['greedy', 'greedy']).map(({ name }) => name)).toEqual(['greedy', 'greedy (2)']);
});

it('gives a name from macOS the form that it has elsewhere', () => {
  expect(Object.keys(entriesIn(['a\u0308iti.py']))).toEqual(['\u00e4iti']);
});

it('refuses an empty folder', () => {
  expect(() => entriesIn(['.hidden'])).toThrow('is empty');
});
