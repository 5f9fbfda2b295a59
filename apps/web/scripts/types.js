import { execSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from '@typescript/typescript6';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';

/** The folder of the built engine. */
const ENGINE = dirname(fileURLToPath(import.meta.resolve('@noggin/core')));

/**
 * Bundles the declarations. The engine is bundled into the code, so its types come along and the package stands alone.
 * @param {Record<string, string>} entries
 */
export async function writeTypes(entries) {
  // This goes through a shell, since on Windows the tool is a .cmd file.
  execSync('tsc --project tsconfig.types.json', { stdio: 'inherit' });
  const declarations = Object.entries(entries).map(([name, path]) => [
    name,
    `dist/tmp/declarations/${path.replace(/\.ts$/, '.d.ts')}`,
  ]);
  const compilerOptions = {
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    // The engine's private subpaths export no built types.
    paths: { '@noggin/core/games/*': [join(ENGINE, 'games/*')] },
  };
  const build = await rollup({
    input: Object.fromEntries(declarations),
    external: /^lit\b/,
    plugins: [dts({ respectExternal: true, compilerOptions })],
    // An import that is left unresolved would break users' types.
    // The plugin's own warnings only note that the elements' base classes are not exported.
    onLog: (level, log, report) => {
      if (level === 'warn' && !log.plugin) report('error', log);
    },
  });
  await build.write({ dir: 'dist/types', chunkFileNames: 'chunks/[name].d.ts' });
  await build.close();
}
