import { createHash } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { InputError } from '@noggin/core';
import { messageOf, quote } from '@noggin/core/common/errors';
import { isFile } from './files.ts';
import { sourceFiles } from './sources.ts';
import type { Spec } from './spec.ts';

const LARGEST_FILE = 2 ** 31;
/** Existing logs hold digests of just the words that this finds, so it can never change. */
const FORMAT_1_CODE = /^\s*\.\.?\/[^\s'"]+|[^\s'"]+\.(py|[cm]?js|rb|pl|sh|lua|jar)\b/g;

export interface Fingerprint {
  /** Of the module, or of the scripts that a command names plainly. Every log has it. */
  readonly digest: string;
  /** Of all the watched files. Logs from 0.1 lack it. */
  readonly sources: string;
  readonly files: readonly string[];
}

async function hashFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  try {
    if (statSync(path).size > LARGEST_FILE) throw new Error('It is larger than 2 GB.');
    for await (const chunk of createReadStream(path)) hash.update(chunk);
  } catch (error) {
    throw new InputError(`${quote(path)} can't be watched for changes: ${messageOf(error)}`);
  }
  return hash.digest('hex').slice(0, 12);
}

async function hashFiles(paths: readonly string[]): Promise<string> {
  let hashes = '';
  for (const path of paths) hashes += await hashFile(path);
  return hashes;
}

function format1Files(spec: Spec): string[] {
  if (spec.kind !== 'exec') return spec.kind === 'built-in' ? [] : [spec.path];
  return (spec.command.match(FORMAT_1_CODE) ?? []).map((word) => word.trim()).filter(isFile);
}

/** Changes when a strategy's code does, and not with the folder that holds it. @throws InputError */
export async function fingerprint(spec: Spec): Promise<Fingerprint> {
  const files = sourceFiles(spec);
  const hashes = await hashFiles(files);
  return {
    digest: await hashFiles(format1Files(spec)),
    sources: hashes && createHash('sha256').update(hashes).digest('hex').slice(0, 12),
    files,
  };
}
