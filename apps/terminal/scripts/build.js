import { chmod, rm } from 'node:fs/promises';
import { bundle } from '@noggin/build/bundle';

/** Ink's link to the React developer tools imports packages that are not installed. */
const withoutDevtools = {
  name: 'without-devtools',
  setup: (build) => build.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: '' })),
};

await rm('dist', { recursive: true, force: true });
const { metafile } = await bundle({
  entryPoints: { 'string-width': 'string-width' },
  outdir: 'dist',
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
});
await bundle(
  {
    entryPoints: {
      noggin: 'src/main.ts',
      'farm-job': '@noggin/farm/job',
      'strategy-host': '@noggin/farm/host',
    },
    outdir: 'dist',
    platform: 'node',
    // Ink takes most of the start-up time, so it is a chunk that only the commands that draw will load.
    splitting: true,
    alias: { 'string-width': './src/screen/string-width.ts' },
    // Ink's layout engine would otherwise start Node's whole HTTP client to read its own embedded code.
    define: { fetch: 'undefined' },
    plugins: [withoutDevtools],
  },
  Object.keys(metafile.inputs),
);
await chmod('dist/noggin.js', 0o755);
