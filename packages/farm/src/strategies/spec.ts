import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '@noggin/core';
import { listWords, quote, STRATEGIES } from '@noggin/core/internal';
import type { Strategy } from '@noggin/core/strategy';

/** What a user means by STRATEGY. */
export type Spec =
  | { readonly kind: 'built-in'; readonly strategy: Strategy }
  | { readonly kind: 'module'; readonly path: string; readonly digest: string }
  | { readonly kind: 'exec'; readonly command: string };

/** @throws InputError */
export function readSpec(text: string): Spec {
  const strategy = STRATEGIES.get(text);
  if (strategy) return { kind: 'built-in', strategy };
  if (/^exec:\s*\S/.test(text)) return { kind: 'exec', command: text.slice('exec:'.length) };
  try {
    return {
      kind: 'module',
      path: resolve(text),
      digest: createHash('sha256').update(readFileSync(text)).digest('hex').slice(0, 12),
    };
  } catch {
    const allowed = listWords([...STRATEGIES.keys(), 'the path of a module', 'exec:COMMAND'], 'or');
    throw new InputError(`${quote(text)} is no strategy and no readable file. Give ${allowed}.`);
  }
}
