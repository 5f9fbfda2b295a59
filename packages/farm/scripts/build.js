import { bundle } from '@noggin/build/bundle';

// The two scripts that run in a thread or a process of their own. Apps bundle their own copies; these serve the tests.
await bundle({
  entryPoints: { 'farm-job': 'src/run/job.ts', 'strategy-host': 'src/strategies/host.ts' },
  outdir: 'dist',
  platform: 'node',
});
