import type { Clock } from '@noggin/core/session';

const FRAME_MS = 16;

export const browserClock: Clock = {
  now: () => performance.now(),
  after(ms, callback) {
    if (ms < FRAME_MS) {
      const frame = requestAnimationFrame(callback);
      return () => cancelAnimationFrame(frame);
    }
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
