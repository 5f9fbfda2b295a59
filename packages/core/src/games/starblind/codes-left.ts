import { fittingMixes, searchCodes } from './candidates.ts';
import { agreeingWith, type Clue, type PackedCode, pack, type Size } from './code.ts';

/** Steps for all the searches of one game: a few tenths of a second. */
const EFFORT = 6_000_000;
const MOST_SEARCHES = 32;
/** So few codes are kept in a list, which each later clue only has to thin out. */
const LISTED = 20_000;

interface Possible {
  readonly count?: number;
  readonly codes?: readonly PackedCode[] | undefined;
}

function search(size: Size, clues: readonly Clue[], effort: number): Possible {
  const found: string[] = [];
  let count = 0;
  const keep = (code: string): boolean => {
    if (++count <= LISTED) found.push(code);
    return true;
  };
  if (!searchCodes(fittingMixes(size, clues), clues, size.stars, keep, effort)) return {};
  return { count, codes: count <= LISTED ? found.map(pack) : undefined };
}

function narrow(possible: readonly PackedCode[], clue: Clue): Possible {
  const codes = agreeingWith(clue, possible);
  return { count: codes.length, codes };
}

/** For the result: how many codes were still possible after each guess, where there was time to count them. */
export function countCodesLeft(size: Size, clues: readonly Clue[]): (number | undefined)[] {
  const effort = EFFORT / Math.min(clues.length, MOST_SEARCHES);
  const known = new Map<string, Clue>();
  let possible: Possible = {};
  return clues.map((clue) => {
    if (known.has(clue.guess)) return possible.count;
    known.set(clue.guess, clue);
    if (possible.codes) possible = narrow(possible.codes, clue);
    else possible = known.size <= MOST_SEARCHES ? search(size, [...known.values()], effort) : {};
    return possible.count;
  });
}
