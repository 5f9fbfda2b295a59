import { clamp } from '../../common/values.ts';
import type { Controls } from '../../definition/controls.ts';
import { gridLayout, readPointerKey } from '../../definition/layout.ts';
import { BLINK_MS } from './rules.ts';
import type { RememberTypes } from './types.ts';
import type { RememberWords } from './words/en.ts';

const KEY_ROWS = ['1234', 'qwer', 'asdf', 'zxcv'];
/** No sequence has a tile twice in a row, so a second pick this soon is a bounce or a key's first repeat. */
const BOUNCE_MS = 750;
/** Longer than the gap between the repeats of a held key. */
const REPEAT_MS = 120;

/** One key for each tile, laid out like the keyboard. The largest grid has none. */
export function tileKeys(grid: number): string[] {
  return grid > KEY_ROWS.length ? [] : KEY_ROWS.slice(0, grid).flatMap((row) => [...row.slice(0, grid)]);
}

export function controls(words: RememberWords): Controls<RememberTypes> {
  return {
    positional: true,

    settle: ({ grid, phase }, previous) => ({
      cursor: previous?.cursor ?? Math.floor((grid - 1) / 2) * (grid + 1),
      held: phase === 'answering' ? previous?.held : undefined,
    }),

    readKey(key, { cursor }, { grid }) {
      const index = tileKeys(grid).indexOf(key);
      return index < 0 ? readPointerKey(key, cursor, gridLayout(grid ** 2, grid)) : { type: 'pick', index };
    },

    react(controls, { type, index }, { phase, grid, length }, sinceMoveMs) {
      const { held } = controls;
      const holding = (untilMs: number): RememberTypes['controls'] => ({
        ...controls,
        held: { tile: index, untilMs },
      });
      // A key that is held through the blinking must not become the first answer, whose time starts at its end.
      if (phase === 'showing')
        return type === 'pick' ? { controls: holding(sinceMoveMs + REPEAT_MS - length * BLINK_MS) } : {};
      const cursor = clamp(index, 0, grid ** 2 - 1);
      if (type === 'point' || phase !== 'answering') return { controls: { held, cursor } };
      if (held?.tile === index && sinceMoveMs < held.untilMs)
        return { controls: holding(Math.max(held.untilMs, sinceMoveMs + REPEAT_MS)) };
      return {
        controls: { ...holding(BOUNCE_MS), cursor },
        move: { type: 'tap', tile: index, ms: Math.round(sinceMoveMs) },
      };
    },

    legend: ({ grid }) => words.legend(tileKeys(grid).length > 0),
  };
}
