/** Runs in a page that Playwright doesn't drive. Time then stands still until `pass(ms)` is called there. */
export function installClock() {
  // Frames are further apart than on a screen, since each costs a render.
  const FRAME_MS = 200;
  const timers = new Map();
  let now = 0;
  let lastId = 0;

  performance.now = () => now;
  window.setTimeout = (callback, ms = 0) => {
    timers.set(++lastId, { callback, at: now + ms });
    return lastId;
  };
  window.requestAnimationFrame = (callback) => setTimeout(callback, FRAME_MS);
  window.clearTimeout = window.cancelAnimationFrame = (id) => timers.delete(id);

  window.pass = async (ms) => {
    const end = now + ms;
    for (;;) {
      const [id, timer] = [...timers].sort(([, a], [, b]) => a.at - b.at)[0] ?? [];
      if (!timer || timer.at > end) break;
      timers.delete(id);
      now = timer.at;
      await timer.callback(now);
    }
    now = end;
  };
}
