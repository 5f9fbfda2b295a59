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

/** Builds the site around the standalone scripts, which must exist by then. */
export async function buildSite() {
  await build(
    withDefaults({ entryPoints: Object.values(SITE_FILES), outdir: 'dist/site', loader: { '.svg': 'copy' } }),
  );
  await cp('dist/standalone', 'dist/site/elements', { recursive: true });
  await writePages();
}
