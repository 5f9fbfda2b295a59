import { InputError } from '../../common/errors.ts';
import { sentenceFor } from '../../definition/words.ts';
import { type Feedback, feedback, LETTERS, readCode } from './code.ts';
import { Color, colorString, getColor } from './color.ts';
import { en } from './words/en.ts';

const STARS = 4;

function drawBars({ green, yellow }: Feedback): string {
  const bars =
    (green ? colorString('G', '|'.repeat(green)) : '') + (yellow ? colorString('Y', '|'.repeat(yellow)) : '');
  return bars || Color.RESET.code;
}

/** Whether the text is exactly four letters of R G B Y M C, in either case. */
export function isValidEntry(text: string): boolean {
  return (
    typeof text === 'string' &&
    text.length === STARS &&
    typeof readCode(text, { stars: STARS, colors: 6 }) === 'string'
  );
}

/** Four coloured stars. */
export class Stars {
  readonly #code: string;

  /** Random stars, stars from four letters, or stars from four colours. @throws InputError */
  constructor(...given: [] | [letters: string] | [Color, Color, Color, Color]) {
    const parts = given.length ? given : Array.from({ length: STARS }, () => getColor());
    const letterOf = (color: Color): string =>
      [...LETTERS].find((letter) => getColor(letter) === color) ?? '?';
    const letters = parts.map((part) => (typeof part === 'string' ? part : letterOf(part)));
    const code = readCode(letters.join(''), { stars: STARS, colors: LETTERS.length });
    if (typeof code !== 'string') throw new InputError(sentenceFor(en.refusals, code.refused));
    this.#code = code;
  }

  equals(that: Stars): boolean {
    return this.#code === that.#code;
  }

  /** Bold green bars, then bold yellow ones. */
  getSimilarity(that: Stars): string {
    return drawBars(feedback(this.#code, that.#code));
  }

  toString(): string {
    return [...this.#code].map((letter) => colorString(letter, '*')).join('');
  }
}

/** A game of four stars, with no limit on guesses. */
export class StarBlind {
  readonly #target: Stars;
  readonly #guesses: Stars[] = [];

  constructor(target: Stars = new Stars()) {
    this.#target = target;
  }

  /** Stores the guess and returns its bars. */
  guess(stars: Stars): string {
    const bars = this.#target.getSimilarity(stars);
    this.#guesses.push(stars);
    return bars;
  }

  getNumberOfGuesses(): number {
    return this.#guesses.length;
  }

  hasWon(): boolean {
    return this.#guesses.some((stars) => stars.equals(this.#target));
  }

  /** Each guess with its bars, one to a line. */
  toString(): string {
    return this.#guesses.map((stars) => `${stars} ${this.#target.getSimilarity(stars)}`).join('\n');
  }
}
