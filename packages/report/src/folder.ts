import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@noggin/core';
import { messageOf, printable } from '@noggin/core/common/errors';
import { CSV_HEAD } from './csv.ts';
import { PAGES_FOLDER } from './page-names.ts';

/** Each page names this as its generator, which tells a report's pages from a user's own. */
export const GENERATOR = 'noggin report';

export const INDEX_FILE = 'index.html';
export const CSV_FILE = 'standings.csv';

function isOurs(path: string): boolean {
  const text = readFileSync(path, 'utf8');
  return text.startsWith(CSV_HEAD) || text.includes(`<meta name="generator" content="${GENERATOR}"`);
}

/** Where a report is written. It replaces an earlier report, and no other file. */
export class ReportFolder {
  readonly #path: string;

  /** @throws InputError */
  constructor(path: string) {
    this.#path = path;
    this.#attempt(() => {
      if (!path) throw new Error('The folder has no name.');
      const files = [INDEX_FILE, CSV_FILE, ...this.#pages()].filter((file) => existsSync(join(path, file)));
      const foreign = files.find((file) => !isOurs(join(path, file)));
      if (foreign)
        throw new Error(
          `Its ${printable(foreign)} is not a report's, or has been edited. Move it, or name another folder.`,
        );
      mkdirSync(join(path, PAGES_FOLDER), { recursive: true });
      accessSync(path, constants.W_OK);
    });
  }

  /** Returns the file's path. @throws InputError */
  write(file: string, text: string): string {
    const path = join(this.#path, file);
    this.#attempt(() => writeFileSync(path, text));
    return path;
  }

  /** Removes the pages of entrants that have left. Only those that the old index leads to count, so a copy stays. @throws InputError */
  removePagesBut(kept: readonly string[]): void {
    this.#attempt(() => {
      const index = join(this.#path, INDEX_FILE);
      const links = existsSync(index) ? readFileSync(index, 'utf8') : '';
      const isStale = (page: string): boolean =>
        !kept.includes(page) && links.includes(`href="${encodeURI(page)}"`);
      const stale = this.#pages().filter((page) => isStale(page.normalize()));
      for (const path of stale.map((page) => join(this.#path, page)).filter(isOurs)) rmSync(path);
    });
  }

  #pages(): string[] {
    const folder = join(this.#path, PAGES_FOLDER);
    const files = existsSync(folder) ? readdirSync(folder) : [];
    return files.filter((file) => /^[^.].*\.html$/.test(file)).map((file) => `${PAGES_FOLDER}/${file}`);
  }

  #attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      throw new InputError(`The report can't be written to "${printable(this.#path)}": ${messageOf(error)}`);
    }
  }
}
