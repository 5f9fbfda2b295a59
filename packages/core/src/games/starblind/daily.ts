import type { Daily } from '../../definition/game.ts';
import type { StarBlindTypes } from './types.ts';
import type { StarBlindWords } from './words/en.ts';

const STARS = 4;
const MOST_ROWS = 10;

export function daily(words: StarBlindWords): Daily<StarBlindTypes> {
  return {
    options: { stars: STARS, colors: 6, limit: 0, players: 1 },
    share({ clues }) {
      // The marks say nothing of the code without the guesses that earned them.
      const rows = clues.map(({ green, yellow }) =>
        ('●'.repeat(green) + '○'.repeat(yellow)).padEnd(STARS, '·'),
      );
      return [words.share(rows.length), ...(rows.length > MOST_ROWS ? ['…'] : []), ...rows.slice(-MOST_ROWS)];
    },
  };
}
