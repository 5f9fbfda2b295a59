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
