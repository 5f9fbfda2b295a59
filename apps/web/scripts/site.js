import { cpSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { PICTURES } from './pictures.js';

export async function buildSite() {
  const settings = { bundle: true, format: 'esm', minify: true, conditions: ['noggin-source'] };
  await build({
    ...settings,
    entryPoints: ['game-page.ts', 'state-page.ts', 'site.css'].map((name) => `src/site/${name}`),
    outdir: 'dist/site',
  });
  const generator = await build({ ...settings, entryPoints: ['src/site/pages.ts'], write: false });
  const { pages } = await import(`data:text/javascript,${encodeURIComponent(generator.outputFiles[0].text)}`);
  for (const [name, markup] of Object.entries(pages(PICTURES))) writeFileSync(`dist/site/${name}`, markup);
  cpSync('src/site/icon.svg', 'dist/site/icon.svg');
  cpSync('dist/standalone', 'dist/site/elements', { recursive: true });
}
