import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, scratch } from '@noggin/testing/command';
import { expect, it } from 'vitest';

/** Lints two files with this project's settings. The second imports a type from the first. */
function lint(first) {
  const cwd = scratch();
  for (const path of ['biome.json', '.gitignore', 'tooling/config/no-import-type-expression.grit'])
    cpSync(join(root, path), join(cwd, path));
  writeFileSync(join(cwd, 'a.ts'), first);
  writeFileSync(join(cwd, 'b.ts'), "import type { A } from './a.ts'; export type B = { a: A };");
  return run(join(root, 'node_modules/.bin/biome'), ['lint', 'a.ts', 'b.ts'], { cwd });
}

it('accepts imports that go one way', async () => {
  expect(await lint('export type A = number;')).toMatchObject({ code: 0 });
});

it.each([
  ["import type { B } from './b.ts'; export type A = B[];", 'noImportCycles'],
  ["export type { B } from './b.ts'; export type A = number;", 'noImportCycles'],
  ["export type A = import('./b.ts').B[];", 'Use an `import type` statement'],
])('refuses a cycle of types alone: %s', async (source, reason) => {
  expect(await lint(source)).toMatchObject({ code: 1, stderr: expect.stringContaining(reason) });
});
