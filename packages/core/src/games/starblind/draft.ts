// A save keeps the stars placed so far and, after a slash, the colours that are ruled out: `R-G-/BY`.
import type { Draft } from '../../definition/controls.ts';
import type { StarBlindTypes } from './types.ts';

type Intent = StarBlindTypes['intent'];

/** Stands for a star that has no colour yet. */
const GAP = '-';

export const draft: Draft<StarBlindTypes> = {
  write({ draft, palette }) {
    const stars = draft.some(Boolean) ? draft.map((star) => star?.letter ?? GAP).join('') : '';
    const marks = palette.flatMap(({ letter, ruledOut }) => (ruledOut ? letter : [])).join('');
    return marks ? `${stars}/${marks}` : stars;
  },

  read(text) {
    const [stars = '', marks = ''] = text.split('/');
    const placing = [...stars].flatMap((letter, index): Intent[] =>
      letter === GAP
        ? []
        : [
            { type: 'point', index },
            { type: 'color', letter },
          ],
    );
    // A mark says what it did, and the cursor's move that follows clears that notice.
    const marking = [...marks].map((letter): Intent => ({ type: 'mark', letter }));
    return [...marking, { type: 'point', index: 0 }, ...placing];
  },
};
