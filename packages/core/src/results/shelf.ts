import { messageOf, printable } from '../common/errors.ts';

/** Where an app keeps text: files, or a browser's storage. Any method may throw. */
export interface Shelf {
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

/** A shelf that never throws: trouble becomes a notice, and the game goes on. Without a shelf, nothing is stored. */
export class SafeShelf {
  /** Each kind of trouble so far, once. */
  readonly notices: string[] = [];
  readonly #shelf: Shelf | undefined;

  constructor(shelf: Shelf | undefined) {
    this.#shelf = shelf;
  }

  use<Value>(trouble: string, action: (shelf: Shelf) => Value): Value | undefined {
    try {
      return this.#shelf && action(this.#shelf);
    } catch (error) {
      this.notify(trouble, printable(messageOf(error)));
      return undefined;
    }
  }

  /** Returns whether the change was made. */
  change(action: (shelf: Shelf) => void): boolean {
    const done = this.use('Nothing can be stored', (shelf) => {
      action(shelf);
      return true;
    });
    return done ?? false;
  }

  notify(trouble: string, cause: string): void {
    if (!this.notices.some((notice) => notice.startsWith(trouble))) this.notices.push(`${trouble}: ${cause}`);
  }
}
