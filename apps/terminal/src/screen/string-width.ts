// The build puts this in the place of the string-width package, whose table of emoji takes longer to load
// than Node itself. Most frames have no wide character, so the real one is loaded when the first turns up.
import { createRequire } from 'node:module';
import { stripVTControlCharacters } from 'node:util';
import { isNarrow } from '@noggin/canvas/narrow';

let measure: ((text: string) => number) | undefined;

export default function stringWidth(text: string): number {
  const plain = text.includes('\u001B') ? stripVTControlCharacters(text) : text;
  if (isNarrow(plain)) return plain.length;
  measure ??= createRequire(import.meta.url)('./string-width.cjs').default as (text: string) => number;
  return measure(plain);
}
