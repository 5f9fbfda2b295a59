import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { licenceNotices } from './licences.js';

/** CommonJS dependencies call `require`, which an ES module lacks. */
const REQUIRE_SHIM =
  "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);";

/**
 * Bundles with the settings that every app shares, and writes the licences of what went in beside the output.
 * @param {import('esbuild').BuildOptions & { outdir: string }} options
 * @param {string[]} assets other packages' files that ship with the bundle
 */
export async function bundle(options, assets = []) {
  const result = await build({
    bundle: true,
    format: 'esm',
    minify: true,
    sourcemap: true,
    legalComments: 'none',
    conditions: ['noggin-source'],
    logLevel: 'warning',
    ...(options.platform === 'node'
      ? { target: 'node20.19', banner: { js: REQUIRE_SHIM } }
      : { target: 'es2022' }),
    ...options,
    define: { 'process.env.NODE_ENV': '"production"', ...options.define },
    metafile: true,
  });
  const notices = await licenceNotices([...Object.keys(result.metafile.inputs), ...assets]);
  await writeFile(join(options.outdir, 'THIRD-PARTY-LICENSES.txt'), notices);
  return result;
}
