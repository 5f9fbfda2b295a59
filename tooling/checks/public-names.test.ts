import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { noggin, root, xrun } from '../testing/command.js';

const read = (...path) => readFileSync(join(root, ...path), 'utf8');

/** The names, of values and of types, that a declaration file exports. */
function exportsOf(...path) {
  const lists = [...read(...path).matchAll(/export (?:type )?\{([^}]*)\}/g)];
  return lists.flatMap(([, names]) => names.match(/\w+(?=\s*(,|$))/g) ?? []).sort();
}

function packageExports(folder) {
  const { name, exports } = JSON.parse(read(folder, 'package.json'));
  return Object.entries(exports)
    .filter(([, { types }]) => types)
    .flatMap(([path, { types }]) =>
      ['', ...exportsOf(folder, types)].map((each) => `${name}${path.slice(1)} ${each}`.trim()),
    );
}

function elementNames() {
  const { modules } = JSON.parse(read('apps/web/dist/custom-elements.json'));
  return modules
    .flatMap(({ declarations: [element] }) =>
      ['attributes', 'members', 'events', 'cssParts', 'cssProperties'].map(
        (kind) =>
          `<${element.tagName}> ${kind}: ${element[kind]
            .map(({ name }) => name)
            .sort()
            .join(' ')}`,
      ),
    )
    .sort();
}

async function flagNames() {
  const flags = ({ stdout }) => stdout.match(/(?<=^ {2})--[\w-]+/gm).join(' ');
  const main = await noggin(['--help']);
  const commands = main.stdout.match(/(?<=^ {2})\w+(?= \[options\])/gm);
  const lines = await Promise.all(
    commands.map(async (command) => `noggin ${command} ${flags(await noggin([command, '--help']))}`),
  );
  return [`noggin ${flags(main)}`, ...lines, `xrun ${flags(await xrun(['--help']))}`];
}

// Users' programs depend on every name in this list. Add to it freely; take nothing out of it.
it('offers every name that was released', async () => {
  const names = [
    ...packageExports('packages/core'),
    ...packageExports('apps/web'),
    ...elementNames(),
    ...(await flagNames()),
  ];
  await expect(`${names.join('\n')}\n`).toMatchFileSnapshot('fixtures/public-names.txt');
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
  const members = read('packages/core/dist/strategy/types.d.ts').match(
    /(?<=^ {4}(readonly )?)\w+(?=\??[:(])/gm,
  );
  const clauses = read('packages/core/dist/strategy/contracts.d.ts').match(/(?<=readonly ['"])\w+\.\w+/g);
  const names = [...exportsOf('packages/core/dist/strategy/index.d.ts'), ...members];
  expect(names).toEqual(expect.arrayContaining(['expert', 'Strategy', 'legalPlacements']));
  expect(names.filter((name) => !documented.includes(name))).toEqual([]);
  expect(clauses.filter((clause) => !page.includes(`\`${clause}\``))).toEqual([]);
});
