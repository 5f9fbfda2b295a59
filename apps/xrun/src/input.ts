import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { InputError } from '@noggin/core';
import { type PlayerState, readState } from '@noggin/core/ingenious';
import { decodeText, messageOf, plural, quote } from '@noggin/core/internal';

/** A little more than any state may have. A log may be far longer, and is never held whole. */
const HEAD_BYTES = 2 ** 20 + 1;

export type Input = { readonly state: PlayerState } | { readonly record: unknown };

function parseJson(text: string): { farm?: { number?: number } } | undefined {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}

/** A farm log is in the order that games ended, so there a game goes by its own number; elsewhere, by its line. */
async function findRecord(
  lines: AsyncIterable<string> | string[],
  wanted: number | undefined,
): Promise<unknown> {
  let count = 0;
  for await (const line of lines) {
    const record = parseJson(line.trim());
    if (!record) continue;
    count++;
    if (wanted === undefined || wanted === (record.farm?.number ?? count)) return record;
  }
  throw new InputError(
    count
      ? `There is no game ${wanted} among the ${plural(count, 'record')}.`
      : 'The record is not valid JSON.',
  );
}

async function read(stream: Readable, game: number | undefined): Promise<Input> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream.iterator({ destroyOnReturn: false })) {
    chunks.push(chunk);
    size += chunk.length;
    if (size >= HEAD_BYTES) break;
  }
  const head = Buffer.concat(chunks);
  const text = decodeText(head).trim();
  if (!text.startsWith('{')) return { state: readState(head) };
  if (size < HEAD_BYTES)
    return { record: await findRecord(parseJson(text) ? [text] : text.split('\n'), game) };
  async function* whole(): AsyncGenerator<Buffer> {
    yield head;
    yield* stream.iterator({ destroyOnReturn: false });
  }
  return {
    record: await findRecord(createInterface({ input: Readable.from(whole()).on('error', () => {}) }), game),
  };
}

/** A state or a record, whichever the file or standard input holds. @throws InputError */
export async function readInput(file: string | undefined, game: number | undefined): Promise<Input> {
  const piped = file === undefined || file === '-';
  if (piped && process.stdin.isTTY)
    throw new InputError('Give a file, pipe a state in, or try: xrun --match expert balanced');
  const stream = piped ? process.stdin : createReadStream(file);
  try {
    return await read(stream, game);
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`${piped ? 'The input' : quote(file)} can't be read: ${messageOf(error)}`);
  } finally {
    stream.destroy();
  }
}
