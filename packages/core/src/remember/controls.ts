import { clamp } from '../common/values.ts';
import type { Controls } from '../match/game.ts';
import { gridLayout, readPointerKey } from '../match/layout.ts';
import type { RememberTypes } from './types.ts';

const KEY_ROWS = ['1234', 'qwer', 'asdf', 'zxcv'];

/** One key for each tile, laid out like the keyboard. The largest grid has none. */
export function tileKeys(grid: number): string[] {
  return grid > KEY_ROWS.length ? [] : KEY_ROWS.slice(0, grid).flatMap((row) => [...row.slice(0, grid)]);
}

export const controls: Controls<RememberTypes> = {
  settle: ({ grid }, previous) => previous ?? { cursor: Math.floor((grid - 1) / 2) * (grid + 1) },

  readKey(key, { cursor }, { grid }) {
    const index = tileKeys(grid).indexOf(key);
    return index < 0 ? readPointerKey(key, cursor, gridLayout(grid ** 2, grid)) : { type: 'pick', index };
  },

  react(_, { type, index }, { phase, grid }, sinceMoveMs) {
    if (phase === 'showing') return {};
    const cursor = clamp(index, 0, grid ** 2 - 1);
    if (type === 'point' || phase !== 'answering') return { controls: { cursor } };
    return { controls: { cursor }, move: { type: 'tap', tile: index, ms: Math.round(sinceMoveMs) } };
  },

  legend: ({ grid }) => [
    ...(tileKeys(grid).length ? [["A tile's key", 'pick it'] as const] : []),
    ['Arrows', 'move'],
    ['Enter', 'pick'],
  ],
};
