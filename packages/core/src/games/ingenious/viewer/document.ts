// What xrun and <noggin-replay> open: a state's XML, a record, or a log with a record on each line.

import { textOf } from '../../../common/decode.ts';
import { InputError } from '../../../common/errors.ts';
import { INPUT_LIMIT } from '../../../common/raw-input.ts';
import { isObject, parseObject } from '../../../common/values.ts';
import { plural } from '../../../words/en-grammar.ts';
import type { PlayerState } from '../pieces.ts';
import { readState } from '../xml/read.ts';

export type GameDocument = { readonly state: PlayerState } | { readonly record: object };

/** Looks for one game in a log, a line at a time, and passes over lines that were cut short. */
export class RecordSearch {
  readonly #wanted: number | undefined;
  #count = 0;

  /** Without a number, the first record is wanted. */
  constructor(wanted: number | undefined) {
    this.#wanted = wanted;
  }

  /** A farm log is in the order that games ended, so there a game goes by its own number; elsewhere, by its line. */
  match(line: string): object | undefined {
    const record = parseObject(line);
    if (!record) return undefined;
    this.#count++;
    const number = isObject(record.farm) ? record.farm.number : this.#count;
    return this.#wanted === undefined || this.#wanted === number ? record : undefined;
  }

  /** Says why no line matched. */
  fail(overLimit: boolean): never {
    if (this.#count)
      throw new InputError(`There is no game ${this.#wanted} among the ${plural(this.#count, 'record')}.`);
    throw new InputError(
      overLimit
        ? 'The input is larger than 1 MB, which no record is, and has no line that holds one.'
        : 'The record is not valid JSON.',
    );
  }
}

function startOf(input: string | Uint8Array): string {
  return textOf(input.slice(0, INPUT_LIMIT)).trim();
}

export function holdsRecords(input: Uint8Array): boolean {
  return startOf(input).startsWith('{');
}

/** The state or the record in the first 1 MB of an input. @throws InputError */
export function readDocument(input: string | Uint8Array, game?: number): GameDocument {
  const text = startOf(input);
  if (/^\[\s*\{/.test(text))
    throw new InputError('This is a JSON list. Give one record, or a log with a record on each line.');
  if (!text.startsWith('{')) return { state: readState(input) };
  const search = new RecordSearch(game);
  for (const line of parseObject(text) ? [text] : text.split(/[\r\n]/)) {
    const record = search.match(line);
    if (record) return { record };
  }
  return search.fail(input.length > INPUT_LIMIT);
}
