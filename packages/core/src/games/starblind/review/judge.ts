import { Random } from '../../../common/random.ts';
import { answerOf, type Clue, compare, pack, type Size } from '../code.ts';
import { afterClue, beforeAnyClue, codeCount, type Possible } from './possible.ts';
import { type BestGuess, expectedLeft, findBest, groupSizes } from './weigh.ts';

/** A guess that leaves at most this many times as much as the best one is about as good. */
const NEARLY_BEST = 1.15;

/** A number of codes. */
export interface Amount {
  readonly count: number;
  readonly estimated: boolean;
}

export interface NumberedClue extends Clue {
  /** From 1. It is also the number of its move. */
  readonly number: number;
}

/** The chances that the bars would have left more codes than they did, and fewer. */
export interface Luck {
  readonly more: number;
  readonly fewer: number;
}

/** One guess, judged on the clues before it. */
export interface Judgement extends NumberedClue {
  readonly won: boolean;
  readonly before: Amount;
  readonly expected: Amount;
  readonly left: Amount;
  readonly best: BestGuess;
  readonly grade: 'best' | 'close' | 'weaker';
  readonly luck: Luck;
  /** The first earlier clue by which this guess could not be the code. */
  readonly contradicts: NumberedClue | undefined;
  /** The number of the first guess that was the same. */
  readonly repeats: number | undefined;
}

/** Whether a clue shows that a guess can't be the code. */
export function rulesOut(clue: Clue, guess: string): boolean {
  return compare(pack(clue.guess), pack(guess)) !== answerOf(clue);
}

function luckOf(clue: Clue, { codes }: Possible): Luck {
  const guess = pack(clue.guess);
  const sizes = groupSizes(guess, codes);
  const leftBy = (answer: number): number => (answer === compare(guess, guess) ? 0 : (sizes[answer] ?? 0));
  const left = leftBy(answerOf(clue));
  let [more, fewer] = [0, 0];
  sizes.forEach((size, answer) => {
    if (size && leftBy(answer) > left) more += size;
    if (size && leftBy(answer) < left) fewer += size;
  });
  return { more: more / codes.length, fewer: fewer / codes.length };
}

function gradeOf(expected: number, best: BestGuess): Judgement['grade'] {
  if (expected <= best.expected) return 'best';
  return expected <= NEARLY_BEST * best.expected ? 'close' : 'weaker';
}

/** Yields each guess's judgement in turn, and `undefined` between the slices of work on it. */
export function* judgeGuesses(size: Size, clues: readonly Clue[]): Generator<Judgement | undefined, void> {
  // The seed is fixed, so that a sample tells nothing of the game's own.
  const random = Random.fromSeed('review');
  const amountOf = ({ count, sampled }: Possible): Amount => ({
    count,
    estimated: sampled && count < codeCount(size),
  });
  const all = yield* beforeAnyClue(size, random);
  const distinct: NumberedClue[] = [];
  const numbers = new Map<string, number>();
  let possible = all;
  let found: BestGuess | undefined;

  for (const [index, played] of clues.entries()) {
    const clue = { ...played, number: index + 1 };
    const { guess } = clue;
    const before = possible;
    const won = clue.green === size.stars;
    const contradicts = distinct.find((earlier) => rulesOut(earlier, guess));
    const repeats = numbers.get(guess);
    if (!repeats) {
      numbers.set(guess, clue.number);
      distinct.push(clue);
      possible = yield* afterClue(size, before, distinct);
    }

    found ??= yield* findBest(before, all, random);
    const expected = repeats ? before.count : expectedLeft(pack(guess), before);
    const best = expected < found.expected ? { ...found, guess, expected } : found;
    // The best guess stays the same for as long as the clues tell nothing new.
    if (possible !== before) found = undefined;

    yield {
      ...clue,
      won,
      before: amountOf(before),
      expected: { count: expected, estimated: before.sampled },
      left: won ? { count: 0, estimated: false } : amountOf(possible),
      best,
      grade: gradeOf(expected, best),
      luck: repeats ? { more: 0, fewer: 0 } : luckOf(clue, before),
      contradicts,
      repeats,
    };
  }
}
