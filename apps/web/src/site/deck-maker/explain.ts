import { InputError } from '@noggin/core';
import { words } from './words/index.ts';

/** The sentence for bad input, or for a file that the browser could not read. Anything else is thrown again. */
export function explain(error: unknown): string {
  if (error instanceof InputError) return error.message;
  if (error instanceof DOMException) return words.unreadable(error.message);
  throw error;
}
