import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '@noggin/core';
import { quote } from '@noggin/core/common/errors';
import { STRATEGIES } from '@noggin/core/games/ingenious/strategy/ladder';
import type { Strategy } from '@noggin/core/strategy';
import { listWords } from '@noggin/core/words/en-grammar';

/** What a user means by STRATEGY. */
export type Spec =
  | { readonly kind: 'built-in'; readonly strategy: Strategy }
  | { readonly kind: 'module'; readonly path: string }
  | { readonly kind: 'exec'; readonly command: string };

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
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
