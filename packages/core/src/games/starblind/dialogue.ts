import type { Dialogue } from '../../definition/dialogue.ts';
import { sentenceFor } from '../../definition/words.ts';
import { palette, readCode } from './code.ts';
import type { StarBlindTypes } from './types.ts';
import type { StarBlindWords } from './words/en.ts';

export function dialogue({ lines, refusals, clue }: StarBlindWords): Dialogue<StarBlindTypes> {
  return {
    instructions: (view) => lines.instructions(view.stars, palette(view), view.limit),

    prompt: ({ clues, limit }) => lines.prompt(clues.length + 1, limit),

    parse(line, view) {
      const code = readCode(line, view);
      return typeof code === 'string'
        ? [{ type: 'guess', code }]
        : { refused: sentenceFor(refusals, code.refused) };
    },

    doubt({ code }, { clues }) {
      const repeated = clues.findIndex(({ guess }) => guess === code);
      return repeated < 0 ? undefined : lines.repeat(repeated + 1);
    },

    questions: [
      { ...lines.board, answer: ({ clues }) => (clues.length ? clues.map(clue) : [lines.noGuesses]) },
      { ...lines.scores, answer: ({ clues }) => [lines.guessesSoFar(clues.length)] },
    ],
  };
}
