import type { Random } from '../../common/random.ts';
import type { Refusal } from '../../definition/rules.ts';

/** The colours' letters, in order. A code is a string of them. */
export const LETTERS = 'RGBYMCWK';
const NAMES = ['red', 'green', 'blue', 'yellow', 'magenta', 'cyan', 'white', 'black'] as const;

export type StarColor = (typeof NAMES)[number];

export interface Size {
  readonly stars: number;
  readonly colors: number;
}

export interface Feedback {
  /** Stars right in colour and place. */
  readonly green: number;
  /** Further stars right in colour only. */
  readonly yellow: number;
}

export interface Clue extends Feedback {
  readonly guess: string;
}

export function colorName(letter: string): StarColor {
  return NAMES[LETTERS.indexOf(letter)] as StarColor;
}

export function palette({ colors }: Size): string[] {
  return [...LETTERS.slice(0, colors)];
}

export function randomCode(size: Size, random: Random): string {
  const letters = palette(size);
  return Array.from({ length: size.stars }, () => random.pick(letters)).join('');
}

/** Why a text is no code. */
export type CodeReason =
  | { readonly code: 'not-a-color'; readonly letter: string; readonly palette: readonly string[] }
  | { readonly code: 'wrong-length'; readonly stars: number; readonly given: number };

export function letterFault(letter: string, size: Size): CodeReason | undefined {
  const letters = palette(size);
  return letters.includes(letter.toUpperCase())
    ? undefined
    : { code: 'not-a-color', letter, palette: letters };
}

/** A code as typed, in either case. */
export function readCode(text: string, size: Size): string | Refusal<CodeReason> {
  const letters = [...text.trim()];
  for (const letter of new Set(letters)) {
    const refused = letterFault(letter, size);
    if (refused) return { refused };
  }
  if (letters.length !== size.stars)
    return { refused: { code: 'wrong-length', stars: size.stars, given: letters.length } };
  return letters.join('').toUpperCase();
}

/** A code as bits, because a hint compares millions of pairs. */
export interface PackedCode {
  readonly text: string;
  /** Four bits for each star's colour. */
  readonly stars: number;
  /** A byte for each of the first and of the last four colours, with one bit set for each star of that colour. */
  readonly firstColors: number;
  readonly lastColors: number;
}

export function pack(text: string): PackedCode {
  let stars = 0;
  const tallies = [0, 0];
  for (const letter of text) {
    const color = LETTERS.indexOf(letter);
    const tally = tallies[color >> 2] ?? 0;
    const shift = (color & 3) * 8;
    stars = (stars << 4) | color;
    tallies[color >> 2] = tally | ((((tally >> shift) & 255) + 1) << shift);
  }
  return { text, stars, firstColors: tallies[0] ?? 0, lastColors: tallies[1] ?? 0 };
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Every value of `compare` is below this. */
export const ANSWERS = 9 * 16;

/** Feedback as one number: the stars out of place times 16, plus the stars whose colour is shared. */
export function compare(a: PackedCode, b: PackedCode): number {
  const differences = a.stars ^ b.stars;
  const misses = countBits((differences | (differences >>> 1) | (differences >>> 2)) & 0x11111111);
  return misses * 16 + countBits(a.firstColors & b.firstColors) + countBits(a.lastColors & b.lastColors);
}

/** A clue's feedback as `compare` gives it. */
export function answerOf({ guess, green, yellow }: Clue): number {
  return (guess.length - green) * 16 + green + yellow;
}

/** Those of the codes that would have earned a clue. */
export function agreeingWith(clue: Clue, codes: readonly PackedCode[]): PackedCode[] {
  const packed = pack(clue.guess);
  const answer = answerOf(clue);
  return codes.filter((code) => compare(packed, code) === answer);
}

export function feedback(secret: string, guess: string): Feedback {
  const packed = compare(pack(secret), pack(guess));
  const green = secret.length - (packed >> 4);
  return { green, yellow: (packed & 15) - green };
}
