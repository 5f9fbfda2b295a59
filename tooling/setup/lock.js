import { mkdirSync, rmSync, statSync, utimes } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from './root.js';

/** The lock is a folder, because only one process can succeed in making it. */
const LOCK = join(root, '.turbo/setup.lock');
/** Its holder touches it every second, so one that is this old was left by a process that was killed. */
const ABANDONED_MS = 15_000;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

function release() {
  rmSync(LOCK, { recursive: true, force: true });
}

/** @param {NodeJS.Signals} signal */
function releaseAndDie(signal) {
  release();
  process.kill(process.pid, signal);
}

/** Waits for the lock. In a read-only checkout there is nothing to protect, and the answer is false. */
async function acquire() {
  for (;;) {
    try {
      mkdirSync(dirname(LOCK), { recursive: true });
      mkdirSync(LOCK);
      return true;
    } catch (error) {
      const { code = '' } = /** @type {NodeJS.ErrnoException} */ (error);
      if (['EACCES', 'EPERM', 'EROFS'].includes(code)) return false;
      if (code !== 'EEXIST') throw error;
    }
    const held = statSync(LOCK, { throwIfNoEntry: false });
    if (held && Date.now() - held.mtimeMs > ABANDONED_MS) release();
    else await sleep(25);
  }
}

/**
 * Runs a step while no other process runs one in this checkout. Neither pnpm nor Turborepo guards against a second
 * copy of itself, and a second build would delete the files that the first has just started an app from.
 * @param {() => Promise<void>} step
 */
export async function withLock(step) {
  if (!(await acquire())) return step();
  // Someone may delete .turbo meanwhile, which is no reason to stop the step.
  const heartbeat = setInterval(() => utimes(LOCK, new Date(), new Date(), () => {}), 1000);
  for (const signal of SIGNALS) process.once(signal, releaseAndDie);
  try {
    await step();
  } finally {
    clearInterval(heartbeat);
    release();
    for (const signal of SIGNALS) process.off(signal, releaseAndDie);
  }
}
