// `noggin export` and `noggin import`. The file `-` is standard output or input.
import { createReadStream, realpathSync, statSync, writeFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { InputError } from '@noggin/core';
import { textOf } from '@noggin/core/common/decode';
import { messageOf } from '@noggin/core/common/errors';
import { Archive } from '@noggin/core/storage';
import { exportAll } from '@noggin/core/transfer/export';
import { checkSize, looksLikeExport } from '@noggin/core/transfer/file';
import { importAll } from '@noggin/core/transfer/import';
import { FileStorage } from './storage/file-storage.ts';
import { replaceFile } from './storage/files.ts';
import type { Words } from './words/en.ts';
import { enHistory } from './words/en-history.ts';

const HEAD_BYTES = 1000;

/** An earlier export is replaced whole or not at all. No other file is written over. */
async function write(file: string, text: string): Promise<void> {
  const existing = statSync(file, { throwIfNoEntry: false });
  if (!existing?.isFile() || !existing.size) return writeFileSync(file, text);
  const head = await buffer(createReadStream(file, { end: HEAD_BYTES }));
  if (!looksLikeExport(textOf(head))) throw new InputError(enHistory.inTheWay(file));
  replaceFile(realpathSync(file), text, true);
}

/** @throws InputError */
export async function exportTo(file: string, words: Words): Promise<void> {
  const archive = new Archive(words.shared, new FileStorage(words));
  const { text, message } = exportAll(archive);
  for (const notice of archive.notices) console.error(notice);
  if (file === '-') return void process.stdout.write(text);
  await write(file, text).catch((error) => {
    throw error instanceof InputError ? error : new InputError(enHistory.cannotWrite(file, messageOf(error)));
  });
  console.log(message);
}

/** A pipe has no size to check first, so its bytes are counted as they come. */
async function read(file: string): Promise<Buffer> {
  if (file !== '-') checkSize(statSync(file).size);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
    chunks.push(chunk);
    size += chunk.length;
    checkSize(size);
  }
  return Buffer.concat(chunks);
}

/** @throws InputError */
export async function importFrom(file: string, words: Words): Promise<void> {
  const archive = new Archive(words.shared, new FileStorage(words));
  try {
    console.log(importAll(archive, await read(file)).message);
  } catch (error) {
    throw new InputError(enHistory.notImported(file, messageOf(error)));
  }
}
