// The codes that the clues still allow. Each generator here yields between slices of its work.
import type { Random } from '../../../common/random.ts';
import { fittingMixes, searchCodes } from '../candidates.ts';
import { agreeingWith, type Clue, type PackedCode, pack, randomCode, type Size } from '../code.ts';

/** A game with more codes than this begins with a sample of so many. */
const MOST_CODES = 60_000;
/** A smaller sample is too rough. The codes that it stands for are few enough to list. */
const LEAST_SAMPLE = 400;
const DRAWS_PER_SLICE = 1000;

export interface Possible {
  /** All of them, or a fair sample. */
  readonly codes: readonly PackedCode[];
  /** How many there are, by estimate if `codes` is a sample. */
  readonly count: number;
  readonly sampled: boolean;
}

export function codeCount({ stars, colors }: Size): number {
  return colors ** stars;
}

function* list(size: Size, clues: readonly Clue[]): Generator<undefined, Possible> {
  const codes: PackedCode[] = [];
  // Reversed, the first colours come first, so that of equal guesses RRGB is named and not YMCC.
  for (const mix of fittingMixes(size, clues).reverse()) {
    searchCodes([mix], clues, size.stars, (code) => codes.push(pack(code)) > 0);
    yield;
  }
  return { codes, count: codes.length, sampled: false };
}

export function* beforeAnyClue(size: Size, random: Random): Generator<undefined, Possible> {
  const count = codeCount(size);
  if (count <= MOST_CODES) return yield* list(size, []);
  const codes: PackedCode[] = [];
  while (codes.length < MOST_CODES) {
    if (codes.push(pack(randomCode(size, random))) % DRAWS_PER_SLICE === 0) yield;
  }
  return { codes, count, sampled: true };
}

/** What is left after the last of the clues. It is the same object if that clue ruled nothing out. */
export function* afterClue(
  size: Size,
  before: Possible,
  clues: readonly Clue[],
): Generator<undefined, Possible> {
  const codes = agreeingWith(clues.at(-1) as Clue, before.codes);
  if (codes.length === before.codes.length) return before;
  if (before.sampled && codes.length < LEAST_SAMPLE) return yield* list(size, clues);
  return { ...before, codes, count: Math.round((before.count * codes.length) / before.codes.length) };
}
