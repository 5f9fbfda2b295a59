import { Archive } from '../storage/archive.ts';
import { ResultIndex } from '../storage/result-index.ts';
import { en } from '../words/en.ts';

let seeds = 0;

/** A storage in memory, open to inspection. */
export function memoryStorage() {
  const storage = {
    results: [],
    botGames: [],
    records: new Map(),
    texts: new Map(),
    aside: [],
    add({ results = [], botGames = [], records = [], texts = [] }) {
      for (const line of results) storage.results.push(line);
      for (const line of botGames) storage.botGames.push(line);
      for (const { id, record } of records) storage.records.set(id, JSON.stringify(record));
      for (const [key, text] of texts) storage.texts.set(key, text);
    },
    lines: (log) => storage[log],
    index: () => new ResultIndex().add(storage.results),
    recordIds: () => [...storage.records.keys()],
    record: (id) => (storage.records.has(id) ? JSON.parse(storage.records.get(id)) : undefined),
    allKeys: () => storage.keys(),
    keys: () => [...storage.texts.keys()],
    read: (key) => storage.texts.get(key),
    write: (key, text) => storage.texts.set(key, text),
    remove: (key) => storage.texts.delete(key),
    setAside: (key) => storage.aside.push(storage.texts.get(key)) && storage.texts.delete(key),
  };
  return storage;
}

/** An environment whose clock moves only when `pass` is called. */
export function testEnvironment(storage = memoryStorage()) {
  const timers = new Set();
  let time = 0;
  return {
    storage,
    timers,
    archive: new Archive(en, storage),
    home: 'menu',
    words: en,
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
