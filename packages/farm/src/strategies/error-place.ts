import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';

/** How Node heads the line that it points at, or the end of a file, and how Python names each step of a traceback. */
const PLACE = /^(.+):(\d+)\n.*\n\s*(?:\^|SyntaxError)|^ +File "(.+)", line (\d+)/gm;

/** `bot.mjs:3`, from what Node or Python printed about an error. */
export function errorPlace(output: string): string | undefined {
  const found = [...output.matchAll(PLACE)].at(-1);
  const file = found?.[1] ?? found?.[3];
  if (!file || file.startsWith('node:')) return undefined;
  return `${basename(file.startsWith('file:///') ? fileURLToPath(file) : file)}:${found?.[2] ?? found?.[4]}`;
}
