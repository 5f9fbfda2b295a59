import { chmod, copyFile, rm } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { bundle, studyPage } from '@noggin/build/bundle';

const assets = {
  'resvg.wasm': fileURLToPath(import.meta.resolve('@resvg/resvg-wasm/index_bg.wasm')),
  'font.woff2': fileURLToPath(import.meta.resolve('@fontsource/inter/files/inter-latin-600-normal.woff2')),
};

await rm('dist', { recursive: true, force: true });
await bundle(studyPage('dist'));
await bundle(
  {
    entryPoints: { xrun: 'src/bin.ts', 'module-process': '@noggin/farm/module-process' },
    outdir: 'dist',
    platform: 'node',
    splitting: true,
  },
  Object.values(assets),
);
for (const [name, path] of Object.entries(assets)) await copyFile(path, `dist/${name}`);
await chmod('dist/xrun.js', 0o755);
