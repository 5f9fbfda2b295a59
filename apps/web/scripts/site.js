import { cp, writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { withDefaults } from '@noggin/build/bundle';
import { build } from 'esbuild';
import { PAGES, SITE_FILES } from './entries.js';

/** Node can't run TypeScript, so the module that makes the pages is bundled first. */
async function writePages() {
  const outfile = 'dist/tmp/pages.js';
  await build(withDefaults({ entryPoints: [PAGES], outfile, platform: 'node', sourcemap: 'inline' }));
  const { pages } = await import(pathToFileURL(outfile).href);
  for (const [name, markup] of pages()) await writeFile(`dist/site/${name}`, markup);
}

/** Builds the site around the elements' scripts, which must exist by then. It uses no module, so it works from disk. */
export async function buildSite() {
  const entryPoints = Object.values(SITE_FILES);
  await build(withDefaults({ entryPoints, outdir: 'dist/site', format: 'iife', loader: { '.svg': 'copy' } }));
  await cp('dist/classic', 'dist/site/classic', { recursive: true });
  // The site itself loads none of these, but other people's pages may.
  await cp('dist/standalone', 'dist/site/elements', { recursive: true });
  await writePages();
}
