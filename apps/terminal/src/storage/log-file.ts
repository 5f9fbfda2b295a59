import {
  closeSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readSync,
  statSync,
  truncateSync,
  writeSync,
} from 'node:fs';
import { dirname } from 'node:path';
import type { Words } from '../words/en.ts';
import { unlessMissing } from './files.ts';

/** About a million results. */
export const LIMIT_MB = 400;
const MARK_BYTES = 1000;

/** How far a log has been read, with enough to tell later whether it has only been added to. */
export interface Mark {
  readonly size: number;
  readonly changedAtMs: number;
  /** The last bytes that were read. */
  readonly ending: Uint8Array;
}

/** Lines from the byte at `start` to the end of a log, which `mark` stands for. A missing log has no mark. */
export interface LogTail {
  readonly lines: string[];
  readonly start: number;
  readonly mark: Mark | undefined;
}

function readRange(file: number, start: number, end: number): Buffer {
  const bytes = Buffer.allocUnsafe(end - start);
  return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, start));
}

/** Always UTF-8, whatever the file starts with, since that is what gets appended to it. */
function linesOf(bytes: Buffer): string[] {
  return bytes
    .toString()
    .replaceAll('\r', '\n')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** A file of lines that several processes add to. */
export class LogFile {
  readonly #path: string;
  readonly #words: Words;
  /** How far the lines were last listed, if they have been. */
  #listed: Pick<LogTail, 'mark'> | undefined;

  constructor(path: string, words: Words) {
    this.#path = path;
    this.#words = words;
  }

  lines(): string[] {
    const tail = this.linesSince();
    this.#listed = { mark: tail.mark };
    return tail.lines;
  }

  /** What has been added since a mark. Without one, or if the file was changed in another way, that is all of it. */
  linesSince(mark?: Mark): LogTail {
    const file = unlessMissing(() => openSync(this.#path, 'r'));
    if (file === undefined) return { lines: [], start: 0, mark: undefined };
    try {
      const { size, mtimeMs: changedAtMs } = fstatSync(file);
      if (size > LIMIT_MB * 1e6) throw new Error(this.#words.storage.tooLarge(this.#path, LIMIT_MB));
      const endingAt = (end: number): Buffer => readRange(file, Math.max(0, end - MARK_BYTES), end);
      const onlyAddedTo =
        mark &&
        (size > mark.size || changedAtMs === mark.changedAtMs) &&
        endingAt(mark.size).equals(mark.ending);
      const start = onlyAddedTo ? mark.size : 0;
      return {
        lines: linesOf(readRange(file, start, size)),
        start,
        mark: { size, changedAtMs, ending: endingAt(size) },
      };
    } finally {
      closeSync(file);
    }
  }

  /**
   * One write in append mode, so that processes can't overwrite each other. The leading line break keeps the lines
   * clear of one that a kill cut short. Returns a function that takes them back.
   */
  append(lines: readonly string[]): () => void {
    mkdirSync(dirname(this.#path), { recursive: true });
    // A second import of one file may have added the same lines since this one found them missing.
    const added = new Set(this.#listed && this.linesSince(this.#listed.mark).lines);
    const bytes = Buffer.from(`\n${lines.filter((line) => !added.has(line)).join('\n')}\n`);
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
