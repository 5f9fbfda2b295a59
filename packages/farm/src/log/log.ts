import { closeSync, createReadStream, fstatSync, openSync, readSync, writeFileSync } from 'node:fs';
import { InputError } from '@noggin/core';
import { messageOf, printable } from '@noggin/core/common/errors';
import { getEncoding } from 'encoding-sniffer';
import { readLines } from './lines.ts';
import { type LogLine, readLogLine } from './log-line.ts';

/** The whole path, since a shortened one would lose the file's name. */
function quotePath(path: string): string {
  return `"${printable(path)}"`;
}

/** Reads a log's lines, or only those that have some text in them. Returns how many were cut short. @throws InputError */
export async function readLog(
  path: string,
  visit: (line: LogLine, where: string) => void,
  containing = '',
): Promise<number> {
  const name = quotePath(path);
  let cut = 0;
  try {
    for await (const [text, number] of readLines(createReadStream(path), name)) {
      if (text === '' || !text.includes(containing)) continue;
      const where = `Line ${number} of ${name}`;
      const line = readLogLine(text, where);
      if (line) visit(line, where);
      else cut++;
    }
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`The log ${name} can't be read: ${messageOf(error)}`);
  }
  return cut;
}

/** Appends to a log, and never changes what is there. */
export class LogWriter {
  /** There is nothing to resume from, as in a new file, a pipe or a device. */
  readonly empty: boolean;
  readonly #path: string;
  readonly #file: number;
  /** Ends a last line that a kill cut short. */
  #lead = '';

  /** @throws InputError */
  constructor(path: string) {
    this.#path = path;
    try {
      this.#file = openSync(path, 'a+');
    } catch (error) {
      throw new InputError(this.#unwritable(messageOf(error)));
    }
    const { size } = fstatSync(this.#file);
    this.empty = size === 0;
    if (this.empty) return;
    const encoding = getEncoding(this.#read(0, 2), { userEncoding: 'utf-8' });
    if (encoding !== 'UTF-8') {
      this.close();
      throw new InputError(this.#unwritable(`It is in ${encoding}. Save it as UTF-8 to go on.`));
    }
    if (this.#read(size - 1, 1).toString() !== '\n') this.#lead = '\n';
  }

  append(lines: string): void {
    if (!lines) return;
    this.#write(() => writeFileSync(this.#file, this.#lead + lines));
    this.#lead = '';
  }

  /** A network file system may report a failed write only now. */
  close(): void {
    this.#write(() => closeSync(this.#file));
  }

  #read(position: number, length: number): Buffer {
    const bytes = Buffer.alloc(length);
    readSync(this.#file, bytes, 0, length, position);
    return bytes;
  }

  #write(action: () => void): void {
    try {
      action();
    } catch (error) {
      throw new Error(this.#unwritable(messageOf(error)));
    }
  }

  #unwritable(cause: string): string {
    return `The log ${quotePath(this.#path)} can't be written: ${cause}`;
  }
}
