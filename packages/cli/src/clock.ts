import type { Clock } from '@noggin/core/session';

/** For a loop at the instant pace, which never waits for time. Each step still gives way to Node's event loop. */
export const instantClock: Clock = {
  now: () => performance.now(),
  after(_, callback) {
    const immediate = setImmediate(callback);
    return () => clearImmediate(immediate);
  },
};
