import { clamp } from '../../common/values.ts';
import type { Controls } from '../../definition/game.ts';
import { gridLayout, readPointerKey } from '../../definition/layout.ts';
import { gridOf, isFaceDown, isMiss } from './table.ts';
import type { PairsTypes } from './types.ts';

export const controls: Controls<PairsTypes> = {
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

  legend: () => [
    ['Arrows', 'move'],
    ['Enter', 'turn a card'],
    ['C', 'close two cards'],
  ],

  stage: ({ turns, missed }) => `${turns} ${missed}`,
};
