import { messageOf, printable } from '../common/errors.ts';

/** Where an app keeps text: files, or a browser's storage. Any method may throw. */
export interface Storage {
  /** Adds one result, and loses none that another process or tab adds at the same time. */
  append(line: string): void;
  /** Every result, oldest first. */
  lines(): string[];
  /** The keys that may hold a save, with the latest written first where that is known. */
  keys(): string[];
  read(key: string): string | undefined;
  /** Replaces the text whole or not at all. */
  write(key: string, text: string): void;
  remove(key: string): void;
  /** Moves the text, unchanged, to a key that is never read. */
  setAside(key: string): void;
}

/** A storage that never throws: trouble becomes a notice, and the game goes on. Without a storage, nothing is stored. */
export class SafeStorage {
  /** Each kind of trouble so far, once. */
  readonly notices: string[] = [];
  readonly #storage: Storage | undefined;

  constructor(storage: Storage | undefined) {
    this.#storage = storage;
  }

  use<Value>(trouble: string, action: (storage: Storage) => Value): Value | undefined {
    try {
      return this.#storage && action(this.#storage);
    } catch (error) {
      this.notify(trouble, printable(messageOf(error)));
      return undefined;
    }
  }

  /** Returns whether the change was made. */
  change(action: (storage: Storage) => void): boolean {
    const done = this.use('Nothing can be stored', (storage) => {
      action(storage);
      return true;
    });
    return done ?? false;
  }

  notify(trouble: string, cause: string): void {
    if (!this.notices.some((notice) => notice.startsWith(trouble))) this.notices.push(`${trouble}: ${cause}`);
  }
}
