/**
 * What the build and the watch mode both give to esbuild.
 * @type {import('esbuild').BuildOptions}
 */
export const options = {
  entryPoints: {
    noggin: 'src/bin.ts',
    'farm-job': 'src/farm-job.ts',
    'module-process': '@noggin/farm/module-process',
  },
  platform: 'node',
  // Ink takes most of the start-up time, so it is a chunk that only the commands that draw will load.
  splitting: true,
  // This is an optional peer of Ink, which imports it only if it is installed and DEV is "true".
  external: ['react-devtools-core'],
};
