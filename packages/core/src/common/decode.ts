import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { dropNuls } from './raw-input.ts';

/**
 * The text of a file: UTF-8, unless a byte-order mark says UTF-16. An XML declaration is not consulted, because all
 * that has meaning in a state is ASCII, and the tables of other encodings would add 90 kB to a page.
 */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}

/** The text to parse, whether a reader was given text or the bytes of a file. */
export function textOf(input: string | Uint8Array): string {
  return dropNuls(typeof input === 'string' ? input : decodeText(input)).replace(/^\ufeff/, '');
}
