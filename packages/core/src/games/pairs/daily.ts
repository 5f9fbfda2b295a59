import { range } from '../../common/values.ts';
import type { Daily } from '../../definition/game.ts';
import type { PairsTypes } from './types.ts';
import type { PairsWords } from './words/en.ts';

const MOST_MARKS = 40;

export function daily(words: PairsWords): Daily<PairsTypes> {
  return {
    options: { cards: 20, delay: 1200, players: 1 },
    share({ cards, turns, shown }) {
      const marks = range(0, turns - 1).map((turn) =>
        shown[2 * turn]?.face === shown[2 * turn + 1]?.face ? '●' : '·',
      );
      return [
        words.share(cards / 2, turns),
        (turns > MOST_MARKS ? '…' : '') + marks.slice(-MOST_MARKS).join(''),
      ];
    },
  };
}
