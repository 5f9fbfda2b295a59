import { range } from '../common/values.ts';
import { type Clue, LETTERS, type Size } from './code.ts';

export interface Search {
  /** Called with the colours of each code that fits. Returning true ends the search. */
  found(colors: readonly number[]): unknown;
  /** The order in which to try colours for a star. */
  order?(colors: readonly number[]): readonly number[];
  /** The search gives up after this many comparisons of a star with a clue. */
  readonly effort?: number;
}

/**
 * Visits the codes that agree with every clue, star by star, abandoning a beginning as soon as some clue
 * rules it out. The largest game has 16 million codes, too many to list. Returns whether it visited them all.
 */
export function searchCodes(size: Size, clues: readonly Clue[], search: Search): boolean {
  const colors = range(0, size.colors - 1);
  const code: number[] = [];
  const used = colors.map(() => 0);
  const needs = clues.map(({ guess, green, yellow }) => ({
    stars: [...guess].map((letter) => LETTERS.indexOf(letter)),
    tally: colors.map((color) => guess.split(LETTERS.charAt(color)).length - 1),
    inPlace: green,
    inColor: green + yellow,
  }));
  let effort = search.effort ?? Infinity;

  /** Adds a star (1) or takes it back (-1). Returns whether the stars after it can still meet every clue. */
  const count = (star: number, color: number, sign: number): boolean => {
    const left = size.stars - star - 1;
    const earlier = (used[color] ?? 0) - (sign < 0 ? 1 : 0);
    let possible = true;
    used[color] = earlier + (sign > 0 ? 1 : 0);
    for (const need of needs) {
      if (need.stars[star] === color) need.inPlace -= sign;
      if (earlier < (need.tally[color] ?? 0)) need.inColor -= sign;
      if (need.inPlace < 0 || need.inPlace > left || need.inColor < 0 || need.inColor > left)
        possible = false;
    }
    effort -= needs.length;
    return possible;
  };

  const extend = (star: number): boolean => {
    if (star === size.stars) return search.found(code) !== true;
    for (const color of search.order?.(colors) ?? colors) {
      code[star] = color;
      if (effort < 0 || (count(star, color, 1) && !extend(star + 1))) return false;
      count(star, color, -1);
    }
    return true;
  };
  return extend(0);
}

export function spell(colors: readonly number[]): string {
  return colors.map((color) => LETTERS[color]).join('');
}

/** The first `limit` codes that could still be the secret, in the colours' order. */
export function candidates(size: Size, clues: readonly Clue[], limit: number): string[] {
  const codes: string[] = [];
  searchCodes(size, clues, { found: (colors) => codes.push(spell(colors)) >= limit });
  return codes;
}

/** Enough to count any game of up to a million codes, in well under a second. */
const REVIEW_EFFORT = 40_000_000;

/** How many codes were still possible after each guess, where there was time to count them. */
export function review(size: Size, clues: readonly Clue[]): (number | undefined)[] {
  return clues.map((_, index) => {
    let possible = 0;
    const found = (): number => possible++;
    return searchCodes(size, clues.slice(0, index + 1), { found, effort: REVIEW_EFFORT / clues.length })
      ? possible
      : undefined;
  });
}
