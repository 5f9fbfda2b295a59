import { clamp } from '../../common/values.ts';
import type { Controls } from '../../definition/controls.ts';
import { gridLayout, readPointerKey } from '../../definition/layout.ts';
import { gridOf, isFaceDown, isMiss } from './table.ts';
import type { PairsTypes } from './types.ts';
import type { PairsWords } from './words/en.ts';

export function controls(words: PairsWords): Controls<PairsTypes> {
  return {
    settle: (_, previous) => previous ?? { cursor: 0 },

    readKey(key, { cursor }, { cards }, layout = gridLayout(cards, gridOf(cards).columns)) {
      return key === 'c' ? { type: 'close' } : readPointerKey(key, cursor, layout);
    },

    react(_, intent, view) {
      if (intent.type === 'close') return isMiss(view) ? { move: intent } : {};
      const controls = { cursor: clamp(intent.index, 0, view.cards - 1) };
      const turns = intent.type === 'pick' && isFaceDown(view, intent.index);
      return turns ? { controls, move: { type: 'flip', card: intent.index } } : { controls };
    },

    legend: words.legend,

    stage: ({ turns, missed }) => `${turns} ${missed}`,
  };
}
