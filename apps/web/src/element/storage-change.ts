/** The key of a game's record, under any `storage-key`: all of them share the site's room. */
const RECORD_KEY = /:record:[\da-f]{12}$/;

export function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'QuotaExceededError';
}

/** Writes to local storage that can be taken back. When it is full, the oldest records give way. */
export class StorageChange {
  droppedRecords = false;
  readonly #local: Storage;
  /** What each changed key held before, in the order of the changes. */
  readonly #before: [key: string, text: string | null][] = [];
  /** The records that may give way, the oldest last. They are listed only once the storage is full. */
  #records: { key: string; text: string }[] | undefined;

  constructor(local: Storage) {
    this.#local = local;
  }

  /** @throws if the text doesn't fit even without any record */
  set(key: string, text: string, mayDrop: (record: string) => boolean = () => true): void {
    const before = this.#local.getItem(key);
    for (;;) {
      try {
        this.#local.setItem(key, text);
        this.#before.push([key, before]);
        return;
      } catch (error) {
        if (!isFull(error) || !this.#dropOldest(mayDrop)) throw error;
      }
    }
  }

  /** Only older records give way to a record, and without room it is itself dropped. Packed records sort by age. */
  setRecord(key: string, text: string): void {
    try {
      this.set(key, text, (other) => other < text);
    } catch (error) {
      if (!isFull(error)) throw error;
      this.droppedRecords = true;
    }
  }

  undo(): void {
    for (const [key, text] of this.#before.reverse()) {
      if (text === null) this.#local.removeItem(key);
      else this.#local.setItem(key, text);
    }
  }

  #dropOldest(mayDrop: (record: string) => boolean): boolean {
    this.#records ??= Object.keys(this.#local)
      .filter((key) => RECORD_KEY.test(key))
      .map((key) => ({ key, text: this.#local.getItem(key) ?? '' }))
      .sort((a, b) => Number(a.text < b.text) - Number(a.text > b.text));
    const oldest = this.#records.at(-1);
    if (!oldest || !mayDrop(oldest.text)) return false;
    this.#records.pop();
    this.#local.removeItem(oldest.key);
    this.#before.push([oldest.key, oldest.text]);
    this.droppedRecords = true;
    return true;
  }
}
