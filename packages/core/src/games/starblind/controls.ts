import { clamp } from '../../common/values.ts';
import type { Controls, Reaction } from '../../definition/controls.ts';
import { sentenceFor } from '../../definition/words.ts';
import { letterFault, palette } from './code.ts';
import { draft } from './draft.ts';
import type { StarBlindControls, StarBlindTypes, StarBlindView } from './types.ts';
import type { StarBlindWords } from './words/en.ts';

type Result = Reaction<StarBlindTypes>;

function add(controls: StarBlindControls, letter: string, { draftFull }: StarBlindWords): Result {
  const { draft, cursor } = controls;
  const free = cursor < draft.length ? cursor : draft.indexOf('');
  if (free < 0) return { controls, notice: draftFull(draft.length) };
  return { controls: { ...controls, draft: draft.with(free, letter), cursor: free + 1 } };
}

function mark(controls: StarBlindControls, letter: string, { marks }: StarBlindWords): Result {
  const { ruledOut = [] } = controls;
  return ruledOut.includes(letter)
    ? {
        controls: { ...controls, ruledOut: ruledOut.filter((each) => each !== letter) },
        notice: marks.broughtBack(letter),
      }
    : { controls: { ...controls, ruledOut: [...ruledOut, letter] }, notice: marks.ruledOut(letter) };
}

function cycle(controls: StarBlindControls, step: number, view: StarBlindView): Result {
  const { draft } = controls;
  const cursor = Math.min(controls.cursor, draft.length - 1);
  const letters = palette(view);
  const from = letters.indexOf(draft[cursor] ?? '');
  const to = from < 0 ? Math.min(0, step) : from + step;
  return {
    controls: { ...controls, draft: draft.with(cursor, letters.at(to % letters.length) ?? ''), cursor },
  };
}

/** An exact repeat can teach nothing, so it is guessed only once the player has been `asked`. */
function submit(
  controls: StarBlindControls,
  asked: boolean,
  { clues }: StarBlindView,
  words: StarBlindWords,
): Result {
  const code = controls.draft.join('');
  const repeated = asked ? -1 : clues.findIndex(({ guess }) => guess === code);
  if (repeated < 0) return { controls, move: { type: 'guess', code } };
  const questions = (controls.questions ?? 0) + 1;
  return { controls: { ...controls, repeated, questions }, notice: words.repeat(repeated + 1) };
}

export function controls(words: StarBlindWords): Controls<StarBlindTypes> {
  return {
    settle: ({ stars }, previous) => ({
      draft: Array<string>(stars).fill(''),
      cursor: 0,
      ruledOut: previous?.ruledOut ?? [],
    }),

    readKey(key, { cursor }) {
      if (key === 'Enter') return { type: 'submit' };
      if (key === 'x') return { type: 'marking' };
      if (key === 'Backspace' || key === 'Delete') return { type: 'erase' };
      if (key === 'ArrowLeft' || key === 'ArrowRight')
        return { type: 'point', index: cursor + (key === 'ArrowLeft' ? -1 : 1) };
      if (key === 'ArrowUp' || key === 'ArrowDown')
        return { type: 'cycle', step: key === 'ArrowUp' ? 1 : -1 };
      return /^\w$/.test(key) ? { type: 'color', letter: key } : undefined;
    },

    // Any input ends marking and the question about a repeat, unless it carries them on.
    react({ marking, repeated, ...controls }, intent, view) {
      const { draft, cursor } = controls;
      switch (intent.type) {
        case 'point':
          return { controls: { ...controls, cursor: clamp(intent.index, 0, view.stars - 1) } };
        case 'color':
        case 'mark': {
          const fault = letterFault(intent.letter, view);
          const next = marking === 'each' ? { ...controls, marking } : controls;
          if (fault) return { controls: next, notice: sentenceFor(words.refusals, fault) };
          const use = marking || intent.type === 'mark' ? mark : add;
          return use(next, intent.letter.toUpperCase(), words);
        }
        case 'marking':
          return { controls: { ...controls, marking: marking ? undefined : intent.stays ? 'each' : 'next' } };
        case 'cycle':
          return cycle(controls, intent.step, view);
        case 'erase': {
          const target = draft[cursor] ? cursor : Math.max(0, cursor - 1);
          return { controls: { ...controls, draft: draft.with(target, ''), cursor: target } };
        }
        case 'submit':
          return submit(controls, repeated !== undefined, view, words);
      }
    },

    legend: (options) => words.legend(palette(options).join('')),

    // Asking is a new stage, but dropping the question is not, or a quick second Backspace would be lost.
    stage: ({ rows, questions }) => `${rows.length} ${questions}`,

    draft,
  };
}
