import { pipeline, type Readable } from 'node:stream';
import { InputError } from '@noggin/core';
import { dropNuls, INPUT_LIMIT } from '@noggin/core/common/raw-input';
import { DecodeStream } from 'encoding-sniffer';
import split from 'split2';

/** A power cut can leave as many NULs as were waiting to be written. */
const PADDING_LIMIT = 2 ** 30;
/** Not U+2028, which JSON leaves as it is. A CR waits for the next character, in case that is its LF. */
const LINE_END = /\r?\n|\r(?=[^\n])/;

async function* withoutPadding(texts: AsyncIterable<string>, name: string): AsyncGenerator<string> {
  let padding = 0;
  for await (const text of texts) {
    const kept = dropNuls(text);
    padding = kept ? 0 : padding + text.length;
    if (padding > PADDING_LIMIT) throw new InputError(`There is more than 1 GB of NUL bytes in ${name}.`);
    yield kept;
  }
}

/**
 * The lines of a log of any length, trimmed and numbered from 1. `name` stands for it in messages.
 * @throws InputError for a line over the limit, or what the stream throws
 */
export async function* readLines(
  bytes: AsyncIterable<Uint8Array>,
  name: string,
): AsyncGenerator<[line: string, number: number]> {
  let count = 0;
  const tooLong = (): InputError =>
    new InputError(`Line ${count + 1} of ${name} is longer than 1 MB, which no game is.`);
  const numbered = (line: string): [string, number] => {
    // The splitter's own limit applies only to a line that has not ended yet.
    if (line.length > INPUT_LIMIT) throw tooLong();
    return [line.trim(), ++count];
  };
  const lines: Readable & { overflow?: boolean } = pipeline(
    bytes,
    // JSON declares no encoding, so only a byte-order mark may overrule UTF-8.
    new DecodeStream({ userEncoding: 'utf-8' }),
    (texts: AsyncIterable<string>) => withoutPadding(texts, name),
    split(LINE_END, numbered, { maxLength: INPUT_LIMIT }),
    // Any error also ends the last stream, and is thrown below.
    () => {},
  );
  try {
    yield* lines;
  } catch (error) {
    throw lines.overflow ? tooLong() : error;
  }
}
