import { Archive } from '../results/archive.ts';

let seeds = 0;

/** A shelf in memory, open to inspection. */
export function memoryShelf() {
  const shelf = {
    results: [],
    texts: new Map(),
    aside: [],
    append: (line) => shelf.results.push(line),
    lines: () => shelf.results,
    keys: () => [...shelf.texts.keys()],
    read: (key) => shelf.texts.get(key),
    write: (key, text) => shelf.texts.set(key, text),
    remove: (key) => shelf.texts.delete(key),
    setAside: (key) => shelf.aside.push(shelf.texts.get(key)) && shelf.texts.delete(key),
  };
  return shelf;
}

/** A host whose clock moves only when `pass` is called. */
export function testHost(shelf = memoryShelf()) {
  const timers = new Set();
  let time = 0;
  return {
    shelf,
    timers,
    archive: new Archive(shelf),
    home: 'menu',
    date: () => new Date(Date.UTC(2026, 0, 2) + time).toISOString(),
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
