import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Shelf } from '@noggin/core/internal';
import envPaths from 'env-paths';

const RESULTS = 'results.jsonl';

/** Results, saves and the last name, as files in one folder. */
export class FileShelf implements Shelf {
  readonly #folder: string;

  constructor(folder: string = process.env.NOGGIN_HOME || envPaths('noggin', { suffix: '' }).data) {
    this.#folder = folder;
  }

  /**
   * One write in append mode, so that processes can't overwrite each other. The leading line break
   * keeps the entry clear of one that a kill cut short.
   */
  append(line: string): void {
    this.#writeThrough(join(this.#folder, RESULTS), 'a', `\n${line}\n`);
  }

  lines(): string[] {
    const lines = this.#readFile(join(this.#folder, RESULTS))?.split('\n') ?? [];
    return lines.map((line) => line.trim()).filter(Boolean);
  }

  read(key: string): string | undefined {
    return this.#readFile(this.#path(key));
  }

  write(key: string, text: string): void {
    const draft = `${this.#path(key)}.${process.pid}.tmp`;
    this.#writeThrough(draft, 'w', text);
    renameSync(draft, this.#path(key));
  }

  remove(key: string): void {
    rmSync(this.#path(key), { force: true });
  }

  setAside(key: string): void {
    renameSync(this.#path(key), `${this.#path(key)}.kept-${Date.now()}`);
  }

  /** When the key was last written, in milliseconds since 1970. */
  writtenAt(key: string): number {
    return statSync(this.#path(key), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  }

  #path(key: string): string {
    return join(this.#folder, key === 'name' ? 'name.txt' : `save-${key}.json`);
  }

  #readFile(path: string): string | undefined {
    try {
      return readFileSync(path, 'utf8');
    } catch (error) {
      if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
      throw error;
    }
  }

  #writeThrough(path: string, mode: 'a' | 'w', text: string): void {
    mkdirSync(this.#folder, { recursive: true });
    const file = openSync(path, mode);
    try {
      writeFileSync(file, text);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
  }
}
