import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { root, run } from '@noggin/testing/command';
import { expect, it } from 'vitest';

const { stdout } = await run(
  join(root, 'node_modules/.bin/turbo'),
  ['run', 'build', 'typecheck', 'test', '--dry=json'],
  {
    env: { TURBO_TELEMETRY_DISABLED: '1' },
  },
);
const { tasks } = JSON.parse(stdout);
const built = tasks.filter(({ task, command }) => task === 'build' && command !== '<NONEXISTENT>');

/** The files that decide whether a task runs again, with those of the tasks that it depends on. */
function inputsOf({ directory, inputs, dependencies }) {
  return [
    ...Object.keys(inputs).map((file) => join(directory, file)),
    ...dependencies.flatMap((id) => inputsOf(tasks.find(({ taskId }) => taskId === id))),
  ];
}

it.each(built)('hashes the sources that $package maps to, and nothing that only tests use', (task) => {
  const inputs = new Set(inputsOf(task));
  // The cache may leave an earlier build's files in dist, so only sources that still exist count.
  const sources = readdirSync(join(root, task.directory, 'dist'), { recursive: true })
    .filter((file) => file.endsWith('.map'))
    .map((file) => join(root, task.directory, 'dist', file))
    .flatMap((map) =>
      JSON.parse(readFileSync(map, 'utf8')).sources.map((source) => join(dirname(map), source)),
    )
    .filter(existsSync)
    .map((source) => relative(root, source))
    .filter((source) => !/(^|\/)(node_modules|dist)\//.test(source));
  expect(sources).not.toEqual([]);
  expect(sources.filter((source) => !inputs.has(source))).toEqual([]);
  expect(
    [...inputs].filter((file) => /\.test\.|\/(fixtures|testing|e2e)\/.*\.[jt]s$|vitest|\.md$/.test(file)),
  ).toEqual([]);
});

it('never takes a test or a type check from the cache', () => {
  const cached = tasks.filter(({ resolvedTaskDefinition }) => resolvedTaskDefinition.cache);
  expect(new Set(cached.map(({ task }) => task))).toEqual(new Set(['build']));
});
