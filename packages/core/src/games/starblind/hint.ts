import { Random } from '../../common/random.ts';
import { fittingMixes, searchCodes } from './candidates.ts';
import {
  ANSWERS,
  agreeingWith,
  type Clue,
  compare,
  type PackedCode,
  pack,
  palette,
  type Size,
} from './code.ts';

/** Up to this many codes, every code is weighed as a guess against every candidate. */
const EXHAUSTIVE_LIMIT = 1296;
/** Beyond that, a sample of the first candidates found is weighed against itself. */
const SAMPLE_SIZE = 400;
const SAMPLED_FROM = 20_000;
const REMEMBERED_LIMIT = 4096;

const classSizes = new Uint16Array(ANSWERS);
/** Many games open alike, and the first hints are the dearest. */
const openings = new Map<string, Knowledge>();
let rememberedCount = 0;

/** The most candidates that one feedback to this guess could leave, or `bound` if that is no better. */
function worstCase(guess: PackedCode, possible: readonly PackedCode[], bound: number): number {
  classSizes.fill(0);
  let worst = 0;
  for (const code of possible) {
    const feedback = compare(guess, code);
    const size = (classSizes[feedback] ?? 0) + 1;
    if (size >= bound) return bound;
    classSizes[feedback] = size;
    if (size > worst) worst = size;
  }
  return worst;
}

/** Knuth's choice: the smallest worst case, then a code that is still possible, then the first in order. */
function minimax(possible: readonly PackedCode[], others: readonly PackedCode[]): string {
  let best = '';
  let least = possible.length + 1;
  for (const guesses of [possible, others]) {
    for (const guess of guesses) {
      if (least === 1) return best;
      const worst = worstCase(guess, possible, least);
      if (worst < least) [best, least] = [guess.text, worst];
    }
  }
  return best;
}

function sample(size: Size, clues: readonly Clue[]): string[] {
  const random = Random.fromSeed('hint');
  const codes: string[] = [];
  let seen = 0;
  searchCodes(random.shuffled(fittingMixes(size, clues)), clues, size.stars, (code) => {
    const slot = seen < SAMPLE_SIZE ? seen : random.below(seen + 1);
    if (slot < SAMPLE_SIZE) codes[slot] = code;
    return ++seen < SAMPLED_FROM;
  });
  return codes;
}

/** In the colours' order. */
export function allCodes(size: Size): string[] {
  if (!size.stars) return [''];
  return allCodes({ ...size, stars: size.stars - 1 }).flatMap((code) =>
    palette(size).map((letter) => code + letter),
  );
}

/** What follows from some clues in a small game. */
interface Knowledge {
  readonly possible: readonly PackedCode[];
  hint?: string;
  /** By the next guess and its feedback. */
  readonly next: Map<string, Knowledge>;
}

function knuthsHint(size: Size, clues: readonly Clue[]): string {
  const key = `${size.stars} ${size.colors}`;
  if (rememberedCount > REMEMBERED_LIMIT) {
    openings.clear();
    rememberedCount = 0;
  }
  const opening: Knowledge = openings.get(key) ?? { possible: allCodes(size).map(pack), next: new Map() };
  openings.set(key, opening);
  const known = clues.reduce(({ possible, next }, clue) => {
    const step = `${clue.guess}${clue.green}${clue.yellow}`;
    if (!next.has(step)) {
      next.set(step, { possible: agreeingWith(clue, possible), next: new Map() });
      rememberedCount++;
    }
    return next.get(step) as Knowledge;
  }, opening);
  known.hint ??= minimax(known.possible, opening.possible);
  return known.hint;
}

/** A good next guess, from the feedback alone. */
export function suggestGuess(size: Size, clues: readonly Clue[]): string {
  return size.colors ** size.stars > EXHAUSTIVE_LIMIT
    ? minimax(sample(size, clues).map(pack), [])
    : knuthsHint(size, clues);
}
