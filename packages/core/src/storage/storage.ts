import type { GameRecord } from '../match/record.ts';
import type { ResultIndex } from './result-index.ts';

/** The lists that are only ever added to. A game of bots alone has no result, so it has a list of its own. */
export type Log = 'results' | 'botGames';

export interface StoredRecord {
  /** The id of its game. */
  readonly id: string;
  /** When its game ended. The oldest records are the first to give way. */
  readonly date: string;
  readonly record: GameRecord;
}

/** What is stored together: one finished game, or an import. */
export interface Batch extends Partial<Readonly<Record<Log, readonly string[]>>> {
  readonly records?: readonly StoredRecord[];
  /** Saves, names and marks, by key. */
  readonly texts?: ReadonlyMap<string, string>;
}

/** Where an app keeps text: files, or a browser's storage. Any method may throw. */
export interface Storage {
  /**
   * Stores a batch, or throws and leaves things as they were. It loses nothing that another process or tab adds at
   * the same time.
   */
  add(batch: Batch): void;
  /** Every line of a log, in the order they were added. */
  lines(log: Log): string[];
  /** The index of the results as they are now. */
  index(): ResultIndex;
  recordIds(): string[];
  /** The stored JSON, unchecked. */
  record(id: string): unknown;
  /** Whether records have given way, for lack of room. */
  readonly droppedRecords?: boolean;
  /** The keys that may hold a save, with the latest written first where that is known. */
  keys(): string[];
  /** The keys that may hold a save, a name or a mark. */
  allKeys(): string[];
  read(key: string): string | undefined;
  /** Replaces the text whole or not at all. */
  write(key: string, text: string): void;
  remove(key: string): void;
  /** Moves the text, unchanged, to a key that is never read. */
  setAside(key: string): void;
}
