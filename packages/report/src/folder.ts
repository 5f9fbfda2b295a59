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
import { PAGES_FOLDER } from './page-names.ts';

/** Each page names this as its generator, which tells a report's pages from a user's own. */
export const GENERATOR = 'noggin report';

function isOurs(path: string): boolean {
  return readFileSync(path, 'latin1').includes(`<meta name="generator" content="${GENERATOR}"`);
}

/** Where a report is written. It replaces an earlier report, and no other page. */
export class ReportFolder {
  readonly #path: string;

  /** @throws InputError */
  constructor(path: string) {
    this.#path = path;
    this.#attempt(() => {
      if (!path) throw new Error('The folder has no name.');
      const files = ['index.html', ...this.#pages()].filter((file) => existsSync(join(path, file)));
      const foreign = files.find((file) => !isOurs(join(path, file)));
      if (foreign) throw new Error(`Its ${printable(foreign)} is not a report's. Name another folder.`);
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

  /** An entrant that has left would otherwise keep its old page. @throws InputError */
  removePagesBut(kept: readonly string[]): void {
    this.#attempt(() => {
      const stale = this.#pages().filter((page) => !kept.includes(page.normalize()));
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
