import { Archive } from '../results/archive.ts';

/** A shelf in memory, open to inspection. */
export function memoryShelf() {
  const shelf = {
    results: [],
    texts: new Map(),
    aside: [],
    append: (line) => shelf.results.push(line),
    lines: () => shelf.results,
    read: (key) => shelf.texts.get(key),
    write: (key, text) => shelf.texts.set(key, text),
    remove: (key) => shelf.texts.delete(key),
    setAside: (key) => shelf.aside.push(shelf.texts.get(key)),
  };
  return shelf;
}

/** A host whose clock moves only when `pass` is called. */
export function testHost(shelf = memoryShelf()) {
  const timers = new Set();
  let time = 0;
  let seeds = 0;
  return {
    shelf,
    timers,
    archive: new Archive(shelf),
    home: 'menu',
    date: () => '2026-01-02T03:04:05.000Z',
    newSeed: () => `seed ${++seeds}`,
    clock: {
      now: () => time,
      after(ms, callback) {
        const timer = { at: time + Math.max(ms, 16), callback };
        timers.add(timer);
        return () => timers.delete(timer);
      },
    },
    pass(ms) {
      const end = time + ms;
      for (let [timer] = timers; timer && timer.at <= end; [timer] = timers) {
        timers.delete(timer);
        time = timer.at;
        timer.callback();
      }
      time = end;
    },
  };
}
