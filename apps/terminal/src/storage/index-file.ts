import { deserialize, serialize } from 'node:v8';
import { ResultIndex } from '@noggin/core/storage';
import type { Words } from '../words/en.ts';
import { readBytes, replaceFile } from './files.ts';
import { LIMIT_MB, type LogFile, type Mark } from './log-file.ts';

/** Change this whenever `ResultIndex` keeps something else. */
const VERSION = 1;
/** About 500 results. Fewer are quicker to read than to cache. */
const MOST_UNCACHED_BYTES = 250_000;

interface Cache {
  readonly version: number;
  /** How much of the log the topics cover. */
  readonly mark: Mark | undefined;
  readonly topics: Map<string, string>;
}

/** The index of a log of results, cached in a file so that the menu and the end of a game read only the latest lines. */
export class IndexFile {
  readonly #path: string;
  readonly #log: LogFile;
  readonly #words: Words;
  #cache: Cache | undefined;

  constructor(path: string, log: LogFile, words: Words) {
    this.#path = path;
    this.#log = log;
    this.#words = words;
  }

  read(): ResultIndex {
    const known = this.#cache ?? this.#load();
    const { lines, start, mark } = this.#log.linesSince(known?.mark);
    const index = new ResultIndex(start ? known?.topics : undefined).add(lines);
    this.#cache = { version: VERSION, mark, topics: index.topics };
    if (mark && mark.size - start > MOST_UNCACHED_BYTES) this.#store();
    return index;
  }

  #load(): Cache | undefined {
    try {
      const bytes = readBytes(this.#path, LIMIT_MB, this.#words);
      const cache: Cache | undefined = bytes && deserialize(bytes);
      return cache?.version === VERSION ? cache : undefined;
    } catch {
      // A cache that is damaged, or from a later Node, is made again from the log.
      return undefined;
    }
  }

  #store(): void {
    try {
      replaceFile(this.#path, serialize(this.#cache), false);
    } catch {
      // Without the cache the next start is slower, and nothing is lost.
    }
  }
}
