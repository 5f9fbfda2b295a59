import { prepareStackTraces } from '@noggin/cli/debug';

// This is the entry of each of the farm's threads, because Node turns source maps on for one thread at a time.
prepareStackTraces();
await import('@noggin/farm/job');
