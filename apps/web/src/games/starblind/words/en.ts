import { en as game } from '@noggin/core/games/starblind/words/en';
import type { StarColor } from '@noggin/core/starblind';

function colorOrEmpty(color: StarColor | undefined): string {
  return color ? game.color(color) : 'empty';
}

export const en = {
  game,
  guesses: 'Guesses',
  stillPossible: (codes: number): string => `${codes} still possible`,
  draft: 'Your guess',
  draftStar: (number: number, color: StarColor | undefined): string =>
    `Star ${number}: ${colorOrEmpty(color)}`,
  /** Read out as the guess is entered. */
  draftColors: (colors: readonly (StarColor | undefined)[]): string => colors.map(colorOrEmpty).join(', '),
  palette: 'Colours',
  erase: 'Erase',
  guess: 'Guess',
};

export type StarBlindWebWords = typeof en;
