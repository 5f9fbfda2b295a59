import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { bundle } from '@noggin/build/bundle';
import { minify } from 'terser';
import { PICTURE_SOURCE, PICTURES } from './pictures.js';
import { buildSite } from './site.js';
import { minifyTemplates } from './templates.js';
import { writeManifest, writeTypes } from './types.js';

// An editor may keep its lock and backup files beside the entries.
const entries = readdirSync('src/entries').filter((name) => /^[\w-]+\.ts$/.test(name));
const settings = {
  entryPoints: entries.map((name) => `src/entries/${name}`),
  define: { PICTURES: JSON.stringify(PICTURES) },
  // Browsers read every module as UTF-8.
  charset: 'utf8',
  plugins: [minifyTemplates],
};

rmSync('dist', { recursive: true, force: true });
await bundle({ ...settings, outdir: 'dist/esm', splitting: true, external: ['lit'], minify: false }, [
  PICTURE_SOURCE,
]);
// A standalone script travels without its folder, so it carries its notice itself.
const notice =
  '/*! Noggin, MIT. Lit: Copyright Google LLC, BSD-3-Clause. In Pairs, Fluent Emoji: Copyright Microsoft Corporation, MIT. */';
await bundle({ ...settings, outdir: 'dist/standalone', banner: { js: notice } }, [PICTURE_SOURCE]);
for (const name of entries.map((entry) => `standalone/${entry.replace('.ts', '.js')}`)) {
  // A second pass with Terser saves another few percent.
  const { code } = await minify(readFileSync(`dist/${name}`, 'utf8'), {
    module: true,
    ecma: 2020,
    compress: { passes: 3 },
  });
  writeFileSync(`dist/${name}`, code);
  console.log(name.padEnd(26), `${(gzipSync(code).length / 1000).toFixed(1)} kB gzipped`);
}
writeTypes();
writeManifest();
await buildSite();
