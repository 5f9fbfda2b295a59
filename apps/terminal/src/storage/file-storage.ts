import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { decodeText } from '@noggin/core/common/decode';
import { dropNuls } from '@noggin/core/common/raw-input';
import type { Storage } from '@noggin/core/storage';
import envPaths from 'env-paths';
import type { Words } from '../words/en.ts';

const RESULTS = 'results.jsonl';
/** About a million results. */
const RESULTS_LIMIT_MB = 400;
const FILE_LIMIT_MB = 16;

function homeFolder(): string {
  // The XDG specification says to ignore a relative path, and env-paths doesn't.
  if (!isAbsolute(process.env.XDG_DATA_HOME ?? '')) delete process.env.XDG_DATA_HOME;
  return process.env.NOGGIN_HOME || envPaths('noggin', { suffix: '' }).data;
}

/** What a read gives, or `undefined` where there is nothing to read. */
function unlessMissing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

function writeToDisk(path: string, mode: 'a' | 'w', text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  const file = openSync(path, mode);
  try {
    writeFileSync(file, text);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Results, saves, names and seen deals, as files in one folder. */
export class FileStorage implements Storage {
  readonly #folder = homeFolder();
  readonly #words: Words;

  constructor(words: Words) {
    this.#words = words;
  }

  /**
   * One write in append mode, so that processes can't overwrite each other. The leading line break
   * keeps the entry clear of one that a kill cut short.
   */
  append(line: string): void {
    writeToDisk(join(this.#folder, RESULTS), 'a', `\n${line}\n`);
  }

  lines(): string[] {
    // Always UTF-8, whatever the file starts with, since that is what gets appended to it.
    const lines =
      this.#readBytes(join(this.#folder, RESULTS), RESULTS_LIMIT_MB)
        ?.toString()
        .split(/[\r\n]/) ?? [];
    return lines.map((line) => line.trim()).filter(Boolean);
  }

  keys(): string[] {
    const names = unlessMissing(() => readdirSync(this.#folder)) ?? [];
    return names
      .flatMap((name) => /^save-(.+)\.json$/.exec(name)?.[1] ?? [])
      .map((key) => ({ key, writtenAt: unlessMissing(() => statSync(this.#path(key)).mtimeMs) ?? 0 }))
      .sort((a, b) => b.writtenAt - a.writtenAt)
      .map(({ key }) => key);
  }

  read(key: string): string | undefined {
    const bytes = this.#readBytes(this.#path(key), FILE_LIMIT_MB);
    return bytes && dropNuls(decodeText(bytes));
  }

  write(key: string, text: string): void {
    const temporary = `${this.#path(key)}.${process.pid}.tmp`;
    try {
      writeToDisk(temporary, 'w', text);
      renameSync(temporary, this.#path(key));
    } catch (error) {
      unlessMissing(() => rmSync(temporary));
      throw error;
    }
  }

  remove(key: string): void {
    rmSync(this.#path(key), { force: true });
  }

  setAside(key: string): void {
    renameSync(this.#path(key), `${this.#path(key)}.kept-${Date.now()}`);
  }

  #readBytes(path: string, limitMb: number): Buffer | undefined {
    return unlessMissing(() => {
      if (statSync(path).size > limitMb * 1e6) throw new Error(this.#words.storage.tooLarge(path, limitMb));
      return readFileSync(path);
    });
  }

  #path(key: string): string {
    if (key.startsWith('seen-')) return join(this.#folder, 'seen', key.slice('seen-'.length));
    return join(this.#folder, key.startsWith('name') ? `${key}.txt` : `save-${key}.json`);
  }
}
