import {
  closeSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  statSync,
  truncateSync,
  writeSync,
} from 'node:fs';
import { dirname } from 'node:path';
import type { Words } from '../words/en.ts';
import { readBytes } from './files.ts';

/** About a million results. */
const LIMIT_MB = 400;

/** Always UTF-8, whatever the file starts with, since that is what gets appended to it. */
export function linesOf(bytes: Buffer): string[] {
  return bytes
    .toString()
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
}

/** A file of lines that several processes add to. */
export class LogFile {
  readonly #path: string;
  readonly #words: Words;

  constructor(path: string, words: Words) {
    this.#path = path;
    this.#words = words;
  }

  bytes(): Buffer {
    return readBytes(this.#path, LIMIT_MB, this.#words) ?? Buffer.alloc(0);
  }

  lines(): string[] {
    return linesOf(this.bytes());
  }

  /**
   * One write in append mode, so that processes can't overwrite each other. The leading line break keeps the lines
   * clear of one that a kill cut short. Returns a function that takes them back.
   */
  append(lines: readonly string[]): () => void {
    const bytes = Buffer.from(`\n${lines.join('\n')}\n`);
    mkdirSync(dirname(this.#path), { recursive: true });
    const file = openSync(this.#path, 'a');
    const start = fstatSync(file).size;
    let written = 0;
    const takeBack = (): void => {
      // What another process has added since then must stay, even if these lines then stay too.
      if (written && statSync(this.#path).size === start + written) truncateSync(this.#path, start);
    };
    try {
      // A write that fills the disk stops short, and only the next one says why.
      while (written < bytes.length) written += writeSync(file, bytes, written);
      fsyncSync(file);
      return takeBack;
    } catch (error) {
      takeBack();
      throw error;
    } finally {
      closeSync(file);
    }
  }
}
