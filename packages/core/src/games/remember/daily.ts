import type { Daily } from '../../definition/game.ts';
import { boardKey } from './names.ts';
import type { RememberTypes } from './types.ts';
import type { RememberWords } from './words/en.ts';

export function daily(words: RememberWords): Daily<RememberTypes> {
  return {
    options: { grid: 4, players: 1 },
    share: ({ grid, score, length }, { board }) => [
      words.share(score, length - 1, board === boardKey(grid, true)),
    ],
  };
}
