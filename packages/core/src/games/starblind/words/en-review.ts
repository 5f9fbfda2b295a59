import { byCount, listWords, plural } from '../../../words/en-grammar.ts';
import { type Clue, colorName, type Feedback, type Size } from '../code.ts';
import type { Amount, Judgement, NumberedClue } from '../review/judge.ts';

/** A longer list of guesses is only counted. */
const MOST_LISTED = 10;

let formats: Record<'whole' | 'rough' | 'short', Intl.NumberFormat> | undefined;

function format(kind: 'whole' | 'rough' | 'short', count: number): string {
  formats ??= {
    whole: new Intl.NumberFormat('en', { maximumFractionDigits: 0 }),
    rough: new Intl.NumberFormat('en', { maximumSignificantDigits: 2 }),
    short: new Intl.NumberFormat('en', { notation: 'compact' }),
  };
  return formats[kind].format(count);
}

/** `1,296`, `2.4` or `about 52,000`. */
function amount({ count, estimated }: Amount): string {
  if (estimated) return `about ${format('rough', count)}`;
  return format(count < 10 ? 'rough' : 'whole', count);
}

/** Rounded down, so that nothing short of certain reads as 100%. */
function percent(share: number): string {
  return `${Math.floor(100 * share)}%`;
}

function bestAmount({ best, expected }: Judgement): string {
  return amount({ ...expected, count: best.expected });
}

function bars({ green, yellow }: Feedback): string {
  if (green && yellow) return `${green} green and ${yellow} yellow`;
  if (green) return `${green} green`;
  return yellow ? `${yellow} yellow` : 'no bars';
}

function guesses(count: number): string {
  return plural(count, 'guess', 'guesses');
}

export const enReview = {
  position: (number: number, last: number): string => `Guess ${number} of ${last}`,

  captions: {
    start: ({ stars, colors }: Size): string => `A code of ${stars} stars is hidden, from ${colors} colours.`,
    guessed: (clue: Clue): string => `${clue.guess} earns ${bars(clue)}.`,
    won: ({ guess }: Clue): string => `${guess} is the code!`,
    better: (code: string): string => `${code} would have been a better guess here.`,
    betterRow: 'a better guess',
  },

  won: ({ number, guess, before }: Judgement): string =>
    before.count === 1
      ? `Guess ${number}, ${guess}, was the only code left, and you found it.`
      : `Guess ${number}, ${guess}, cracked the code, with a chance of 1 in ${amount(before)}.`,
  repeats: ({ number, guess }: Judgement, earlier: number): string =>
    `Guess ${number}, ${guess}, was the same as guess ${earlier}, so it could tell nothing new.`,
  needless: ({ number, guess, best }: Judgement): string =>
    `Guess ${number}, ${guess}, came when only one code still fitted the clues: ${best.guess}.`,
  toss: ({ number, guess }: Judgement): string =>
    `Guess ${number}, ${guess}, was one of the last two codes. No guess does better, but it was the other one.`,
  left: ({ number, guess, before, left }: Judgement): string =>
    before.count === left.count
      ? `Guess ${number}, ${guess}, ruled out none of ${amount(before)} codes.`
      : `Guess ${number}, ${guess}, cut ${amount(before)} codes to ${amount(left)}.`,

  grades: {
    best: ({ expected, best }: Judgement): string =>
      best.proven
        ? `On average it leaves ${amount(expected)}, and no guess does better.`
        : `On average it leaves ${amount(expected)}, and no better guess was found.`,
    close: (judged: Judgement): string =>
      judged.best.proven
        ? `On average it leaves ${amount(judged.expected)}, close to the best guess's ${bestAmount(judged)}.`
        : `On average it leaves ${amount(judged.expected)}, close to the best guess found.`,
    weaker: (judged: Judgement): string =>
      `On average it leaves ${amount(judged.expected)}, where ${judged.best.guess} leaves ${bestAmount(judged)}.`,
  },

  lucky: (share: number): string => `Lucky: ${percent(share)} of the time it would have left more.`,
  unlucky: (share: number): string => `Unlucky: ${percent(share)} of the time it would have left fewer.`,
  usualLuck: 'Your luck was ordinary.',

  ruledOutColors: ({ number }: NumberedClue, letters: readonly string[]): string =>
    `It could not be the code: guess ${number} had ruled out ${listWords(letters.map(colorName))}.`,
  contradicts: (clue: NumberedClue, instead: Feedback): string =>
    `It could not be the code: guess ${clue.number}, ${clue.guess}, would then have earned ${bars(instead)}, but it earned ${bars(clue)}.`,

  summary: {
    noGuesses: (codes: number): string =>
      `No guess has been made, so all ${format('whole', codes)} codes are possible.`,
    solved: (codes: number, count: number): string =>
      `You found one code among ${format('whole', codes)} in ${guesses(count)}.`,
    unsolved: (codes: number, count: number, left: Amount): string =>
      `In ${guesses(count)} you narrowed ${format('whole', codes)} codes to ${amount(left)}.`,
    strong(strong: number, count: number): string {
      if (strong === count) return 'Every guess was the best, or close to it.';
      if (!strong) return 'A sharper guess was there each time.';
      return `${strong} of your ${count} guesses ${byCount(strong, 'was', 'were')} the best, or close to it.`;
    },
    contradicting(numbers: readonly number[]): string {
      if (!numbers.length) return 'Each guess fitted all the clues before it.';
      return numbers.length > MOST_LISTED
        ? `${numbers.length} guesses went against an earlier clue.`
        : `${byCount(numbers.length, 'Guess', 'Guesses')} ${listWords(numbers)} went against an earlier clue.`;
    },
    lucky: 'Luck was on your side.',
    unlucky: 'Luck was against you.',
    evenLuck: 'Your luck was about even.',
  },

  chart: {
    title: 'Codes left after each guess, on a log scale',
    left: 'Left',
    expected: 'Expected',
    best: 'Best guess',
    format: (count: number): string => format('short', count),
    description: (points: readonly Judgement[]): string =>
      `Codes left: ${points.map(({ number, left, won }) => (won ? `solved by guess ${number}` : `${amount(left)} after guess ${number}`)).join(', ')}.`,
  },

  labels: {
    contradiction: (number: number, earlier: number): string =>
      `Guess ${number} went against guess ${earlier}`,
    repeat: (number: number, earlier: number): string => `Guess ${number} repeated guess ${earlier}`,
    weak: (number: number): string => `Guess ${number} could have told more`,
    lucky: (number: number): string => `Guess ${number} was lucky`,
    strong: (number: number): string => `Guess ${number} was spot on`,
  },
};

export type ReviewWords = typeof enReview;
