import { readFileSync } from 'node:fs';

export const LIST = new URL('public-names.txt', import.meta.url);

/** The names that users' programs may depend on. */
export function listedNames() {
  return readFileSync(LIST, 'utf8').split('\n').filter(Boolean);
}
