import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Words } from '../words/en.ts';

/** What a read gives, or `undefined` where there is nothing to read. */
export function unlessMissing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

/** A file's contents, or `undefined` if it is missing. */
export function readBytes(path: string, limitMb: number, words: Words): Buffer | undefined {
  return unlessMissing(() => {
    const size = statSync(path, { throwIfNoEntry: false })?.size;
    if (size === undefined) return undefined;
    if (size > limitMb * 1e6) throw new Error(words.storage.tooLarge(path, limitMb));
    return readFileSync(path);
  });
}

/** Replaces a file whole or not at all. With `flush`, it waits until the contents are on the disk. */
export function replaceFile(path: string, contents: string | Uint8Array, flush: boolean): void {
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(temporary, contents, { flush });
    renameSync(temporary, path);
  } catch (error) {
    unlessMissing(() => rmSync(temporary));
    throw error;
  }
}
