import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run } from '@noggin/testing/command';

const MODULES = fileURLToPath(new URL('node_modules', import.meta.url));

/**
 * Compiles TypeScript into a folder named `compiled`, as a strict project outside this repository would.
 * @param {string[]} files
 * @param {string} cwd
 */
export function compile(files, cwd) {
  const compilerOptions = {
    strict: true,
    noUncheckedIndexedAccess: true,
    target: 'es2023',
    module: 'preserve',
    rewriteRelativeImportExtensions: true,
    types: ['node'],
    typeRoots: [join(MODULES, '@types')],
    rootDir: '.',
    outDir: 'compiled',
  };
  writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  mkdirSync(join(cwd, 'compiled'), { recursive: true });
  writeFileSync(join(cwd, 'compiled/package.json'), '{"type":"module"}');
  return run(join(MODULES, '.bin/tsc'), [], { cwd });
}
