import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { licenceNotices } from './licences.js';

/** CommonJS dependencies call `require`, which an ES module lacks. */
const REQUIRE_SHIM =
  "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);";

const FOR_NODE = {
  target: 'node20.19',
  banner: { js: REQUIRE_SHIM },
  // Identifiers keep their names, for stack traces.
  minifySyntax: true,
  minifyWhitespace: true,
};

const FOR_BROWSERS = { target: 'es2022', minify: true };

/**
 * Adds the settings that every app shares to an app's own.
 * @param {import('esbuild').BuildOptions} options
 * @returns {import('esbuild').BuildOptions}
 */
export function withDefaults(options) {
  return {
    bundle: true,
    format: 'esm',
    sourcemap: true,
    legalComments: 'none',
    conditions: ['noggin-source'],
    logLevel: 'warning',
    ...(options.platform === 'node' ? FOR_NODE : FOR_BROWSERS),
    ...options,
    define: { 'process.env.NODE_ENV': '"production"', ...options.define },
  };
}

/**
 * The script that xrun and a tournament's report put into their pages. It is a classic one, so that they open from disk.
 * @param {string} folder where the app's own script lies
 * @returns {import('esbuild').BuildOptions & { outdir: string }}
 */
export function studyPage(folder) {
  return {
    entryPoints: { page: '@noggin/study/page' },
    outdir: join(folder, 'study'),
    format: 'iife',
    sourcemap: false,
  };
}

/**
 * Bundles with the shared settings, and writes the licences of what went in beside the output.
 * @param {import('esbuild').BuildOptions & { outdir: string }} options
 * @param {string[]} assets other packages' files that ship with the bundle
 */
export async function bundle(options, assets = []) {
  const result = await build({ ...withDefaults(options), metafile: true });
  const notices = await licenceNotices([...Object.keys(result.metafile.inputs), ...assets]);
  await writeFile(join(options.outdir, 'THIRD-PARTY-LICENSES.txt'), notices);
  return result;
}
