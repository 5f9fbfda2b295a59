import { type Controls, defineGame, type Game } from '@noggin/core';
import { perfect } from './bot.js';
import { isOver, nameOf, rules } from './rules.js';
import type { NimTypes } from './types.js';
import { words } from './words.js';

const controls: Controls<NimTypes> = {
  settle: (_, previous) => previous ?? { cursor: 0 },

  readKey(key, { cursor }) {
    if (key === 'ArrowLeft') return { type: 'point', index: cursor - 1 };
    if (key === 'ArrowRight') return { type: 'point', index: cursor + 1 };
    return /^[1-9]$/.test(key) ? { type: 'take', count: Number(key) } : undefined;
  },

  react({ cursor }, intent, { heaps }) {
    if (intent.type === 'take') return { move: { type: 'take', heap: cursor, count: intent.count } };
    return intent.index in heaps ? { controls: { cursor: intent.index } } : {};
  },

  legend: () => [
    ['Arrows', words.chooseHeap],
    ['1-9', words.takeStones],
  ],
};

export const nim: Game<NimTypes> = defineGame<NimTypes>({
  id: 'nim',
  words,
  settings: [
    { key: 'heaps', label: words.heaps, fallback: 3, values: [2, 3, 4, 5], allowed: words.allowedHeaps },
  ],
  seating: { min: 2, max: 2, usual: 2, bots: ['perfect'], opponent: 'perfect' },
  undoable: true,
  rules,
  controls,
  bot: (name) => (name === 'perfect' ? perfect : undefined),
  animate: () => [],
  narrate: ({ seat, count, heap }, table) => words.taken(nameOf(table, seat), count, heap + 1),
  scene: (table, { cursor }) => ({
    status: isOver(table) ? words.over : words.turn(nameOf(table, table.turn)),
    heaps: table.heaps,
    cursor,
  }),
});
