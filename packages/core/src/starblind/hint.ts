import { Random } from '../common/random.ts';
import { candidates, searchCodes, spell } from './candidates.ts';
import { type Clue, compare, type PackedCode, pack, type Size } from './code.ts';

/** Up to this many codes, every code is weighed as a guess against every candidate. */
const EXHAUSTIVE_LIMIT = 1296;
const SAMPLE_SIZE = 60;
const REMEMBERED_HINTS = 4096;

const classSizes = new Uint16Array(256);
/** Many games open alike, and the first hints are the dearest. */
const remembered = new Map<string, string>();
const everyCode = new Map<string, PackedCode[]>();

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

/** Candidates from all over, since the first ones in order all begin alike. */
function sample(size: Size, clues: readonly Clue[]): string[] {
  const random = Random.fromSeed('hint');
  const codes: string[] = [];
  for (let count = 0; count < SAMPLE_SIZE; count++) {
    searchCodes(size, clues, {
      order: (colors) => random.shuffled(colors),
      found: (colors) => codes.push(spell(colors)) > 0,
    });
  }
  return codes;
}

function choose(size: Size, clues: readonly Clue[]): string {
  if (size.colors ** size.stars > EXHAUSTIVE_LIMIT) {
    const first = candidates(size, clues, EXHAUSTIVE_LIMIT);
    return minimax((first.length < EXHAUSTIVE_LIMIT ? first : sample(size, clues)).map(pack), []);
  }
  const key = `${size.stars} ${size.colors}`;
  const all = everyCode.get(key) ?? candidates(size, [], Infinity).map(pack);
  everyCode.set(key, all);
  const possible = clues.reduce((codes, { guess, green, yellow }) => {
    const packed = pack(guess);
    const answer = (size.stars - green) * 16 + green + yellow;
    return codes.filter((code) => compare(packed, code) === answer);
  }, all);
  return minimax(possible, all);
}

/** A good next guess, from the feedback alone. */
export function suggestGuess(size: Size, clues: readonly Clue[]): string {
  let key = `${size.stars} ${size.colors}`;
  for (const { guess, green, yellow } of clues) key += ` ${guess}${green}${yellow}`;
  const hint = remembered.get(key) ?? choose(size, clues);
  if (remembered.size >= REMEMBERED_HINTS) remembered.clear();
  remembered.set(key, hint);
  return hint;
}
