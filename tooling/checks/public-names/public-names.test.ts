import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '@noggin/testing/command';
import { expect, it } from 'vitest';
import { listedNames } from './listed.js';
import { offeredNames } from './offered.js';

const read = (...path) => readFileSync(join(root, ...path), 'utf8');
const listed = listedNames();
const offered = await offeredNames();

it('offers every name that was released', () => {
  expect(
    listed.filter((name) => !offered.includes(name)),
    "Users' programs depend on these names. Bring them back, as aliases if need be",
  ).toEqual([]);
});

it('lists every name that it offers', () => {
  expect(
    offered.filter((name) => !listed.includes(name)),
    'These names are new. If they are meant to be public for good, run "npm run names" and commit the list',
  ).toEqual([]);
});

it('has a signature, a description and a contract for each name of the strategy API', () => {
  const page = read('docs/strategy-api.md');
  const rows = page.split('\n').map((line) =>
    line
      .split(/(?<!\\)\|/)
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
  const documented = rows
    .filter((cells) => cells.length === 4 && cells.every(Boolean))
    .map(([name]) => /\w+(?=`$)/.exec(name)?.[0]);
  const members = read('packages/core/dist/games/ingenious/strategy/types.d.ts').match(
    /(?<=^ {4}(readonly )?)\w+(?=\??[:(])/gm,
  );
  const clauses = read('packages/core/dist/games/ingenious/strategy/contracts.d.ts').match(
    /(?<=readonly ['"])\w+\.\w+/g,
  );
  const exported = offered.flatMap(
    (name) => /^@noggin\/core\/strategy (?:type )?(\w+)$/.exec(name)?.[1] ?? [],
  );
  const names = [...exported, ...members];
  expect(names).toEqual(expect.arrayContaining(['expert', 'Strategy', 'legalPlacements']));
  expect(names.filter((name) => !documented.includes(name))).toEqual([]);
  expect(clauses.filter((clause) => !page.includes(`\`${clause}\``))).toEqual([]);
});
