import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '@noggin/core';
import { listWords, quote, STRATEGIES } from '@noggin/core/internal';
import type { Strategy } from '@noggin/core/strategy';

/** What a user means by STRATEGY. */
export type Spec =
  | { readonly kind: 'built-in'; readonly strategy: Strategy }
  | { readonly kind: 'module'; readonly path: string }
  | { readonly kind: 'exec'; readonly command: string };

/** The words of a command that name its own code, and not an interpreter or a file that it writes. */
const CODE_FILE = /^\s*\.\.?\/[^\s'"]+|[^\s'"]+\.(py|[cm]?js|rb|pl|sh|lua|jar)\b/g;

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Changes when the strategy's own file does. Empty where it has none. */
export function digestOf(spec: Spec): string {
  if (spec.kind === 'built-in') return '';
  const files =
    spec.kind === 'module' ? [spec.path] : (spec.command.match(CODE_FILE) ?? []).map((word) => word.trim());
  const hashes = files
    .filter(isFile)
    .map((file) => createHash('sha256').update(readFileSync(file)).digest('hex').slice(0, 12));
  return hashes.join('');
}

/** @throws InputError */
export function readSpec(text: string): Spec {
  const strategy = STRATEGIES.get(text);
  if (strategy) return { kind: 'built-in', strategy };
  if (/^exec:\s*\S/.test(text)) return { kind: 'exec', command: text.slice('exec:'.length) };
  if (isFile(text)) return { kind: 'module', path: resolve(text) };
  const allowed = listWords([...STRATEGIES.keys(), 'the path of a module', 'exec:COMMAND'], 'or');
  throw new InputError(`${quote(text)} is no strategy and no file. Give ${allowed}.`);
}
