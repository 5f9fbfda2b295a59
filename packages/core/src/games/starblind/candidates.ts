// The largest game has 16 million codes, too many to test one by one. So the search first finds how many stars
// of each colour could be hidden, which the bars' total decides, and then the orders that the green bars allow.
import { range } from '../../common/values.ts';
import { type Clue, LETTERS, palette, type Size } from './code.ts';

/** How many stars there are of each colour. */
type Mix = number[];

function allMixes(stars: number, colors: number): Mix[] {
  if (colors === 1) return [[stars]];
  return range(0, stars).flatMap((count) =>
    allMixes(stars - count, colors - 1).map((rest) => [count, ...rest]),
  );
}

export function fittingMixes(size: Size, clues: readonly Clue[]): Mix[] {
  return clues.reduce(
    (mixes, { guess, green, yellow }) => {
      const guessed = palette(size).map((letter) => guess.split(letter).length - 1);
      return mixes.filter(
        (mix) =>
          mix.reduce((sum, count, color) => sum + Math.min(count, guessed[color] ?? 0), 0) === green + yellow,
      );
    },
    allMixes(size.stars, size.colors),
  );
}

/**
 * Visits the codes of these mixes that agree with every clue, until `found` returns false or it has taken
 * `effort` steps. Returns whether it visited them all.
 */
export function searchCodes(
  mixes: Mix[],
  clues: readonly Clue[],
  stars: number,
  found: (code: string) => boolean,
  effort = Infinity,
): boolean {
  const needs = clues.map(({ guess, green }) => ({ guess, green }));
  let effortLeft = effort;

  /** Adds a star (1) or takes it back (-1). Returns whether the stars after it can still meet every clue. */
  const count = (star: number, letter: string, sign: number): boolean => {
    let possible = true;
    for (const need of needs) {
      if (need.guess[star] === letter) need.green -= sign;
      if (need.green < 0 || need.green >= stars - star) possible = false;
    }
    effortLeft--;
    return possible;
  };

  const extend = (mix: Mix, code: string): boolean =>
    code.length === stars
      ? found(code)
      : mix.every((left, color) => {
          if (!left) return true;
          const letter = LETTERS.charAt(color);
          mix[color] = left - 1;
          const goOn = effortLeft > 0 && (!count(code.length, letter, 1) || extend(mix, code + letter));
          count(code.length, letter, -1);
          mix[color] = left;
          return goOn;
        });
  return mixes.every((mix) => extend(mix, ''));
}
