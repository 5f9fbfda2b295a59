import { rm } from 'node:fs/promises';
import { bundle } from '@noggin/build/bundle';

await rm('dist', { recursive: true, force: true });
// These two scripts run in a thread or a process of their own. Apps bundle their own copies, so these are for the tests.
await bundle({
  entryPoints: { 'farm-job': 'src/run/job.ts', 'module-process': 'src/strategies/module/process.ts' },
  outdir: 'dist',
  platform: 'node',
  splitting: true,
});
