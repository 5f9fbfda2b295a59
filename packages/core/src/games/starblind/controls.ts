import { clamp } from '../../common/values.ts';
import type { Controls } from '../../definition/controls.ts';
import { sentenceFor } from '../../definition/words.ts';
import { letterFault, palette } from './code.ts';
import type { StarBlindTypes } from './types.ts';
import type { StarBlindWords } from './words/en.ts';

/** Stands for a star that has no colour yet. */
const GAP = '-';

export function controls(words: StarBlindWords): Controls<StarBlindTypes> {
  return {
    settle: ({ stars }) => ({ draft: Array<string>(stars).fill(''), cursor: 0 }),

    readKey(key, { cursor }) {
      if (key === 'Enter') return { type: 'submit' };
      if (key === 'Backspace' || key === 'Delete') return { type: 'erase' };
      if (key === 'ArrowLeft' || key === 'ArrowRight')
        return { type: 'point', index: cursor + (key === 'ArrowLeft' ? -1 : 1) };
      if (key === 'ArrowUp' || key === 'ArrowDown')
        return { type: 'cycle', step: key === 'ArrowUp' ? 1 : -1 };
      return /^\w$/.test(key) ? { type: 'color', letter: key } : undefined;
    },

    react({ draft, cursor }, intent, view) {
      const last = view.stars - 1;
      const star = Math.min(cursor, last);
      switch (intent.type) {
        case 'point':
          return { controls: { draft, cursor: clamp(intent.index, 0, last) } };
        case 'color': {
          const free = cursor > last ? draft.indexOf('') : cursor;
          const fault = letterFault(intent.letter, view);
          if (fault) return { notice: sentenceFor(words.refusals, fault) };
          if (free < 0) return { notice: words.draftFull(view.stars) };
          return { controls: { draft: draft.with(free, intent.letter.toUpperCase()), cursor: free + 1 } };
        }
        case 'cycle': {
          const letters = palette(view);
          const from = letters.indexOf(draft[star] ?? '');
          const to = from < 0 ? Math.min(0, intent.step) : from + intent.step;
          return {
            controls: { draft: draft.with(star, letters.at(to % letters.length) ?? ''), cursor: star },
          };
        }
        case 'erase': {
          const target = draft[cursor] ? cursor : Math.max(0, cursor - 1);
          return { controls: { draft: draft.with(target, ''), cursor: target } };
        }
        case 'submit':
          return { move: { type: 'guess', code: draft.join('') } };
      }
    },

    legend: (options) => words.legend(palette(options).join('')),

    stage: ({ rows }) => `${rows.length}`,

    draft: {
      write: ({ draft }) => (draft.some(Boolean) ? draft.map((star) => star?.letter ?? GAP).join('') : ''),
      read: (text) =>
        [...text].flatMap((letter, index): StarBlindTypes['intent'][] =>
          letter === GAP
            ? []
            : [
                { type: 'point', index },
                { type: 'color', letter },
              ],
        ),
    },
  };
}
