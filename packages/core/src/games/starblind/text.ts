import type { Dialogue } from '../../definition/game.ts';
import { listWords, plural } from '../../words/format.ts';
import { type Clue, colorName, type Feedback, palette, readCode } from './code.ts';
import type { StarBlindTypes } from './types.ts';

export function describeFeedback({ green, yellow }: Feedback): string {
  return `${green} green, ${yellow} yellow`;
}

export function describeClue(clue: Clue): string {
  return `${clue.guess}: ${describeFeedback(clue)}.`;
}

export const starblindDialogue: Dialogue<StarBlindTypes> = {
  instructions(view) {
    const colors = palette(view).map((letter) => `${letter} ${colorName(letter)}`);
    const limit = view.limit ? ` You have ${plural(view.limit, 'guess', 'guesses')}.` : '';
    return `Type a guess as ${view.stars} letters: ${listWords(colors, 'or')}.${limit}`;
  },

  prompt: ({ clues, limit }) => `Guess ${clues.length + 1}${limit ? ` of ${limit}` : ''}:`,

  parse(line, view) {
    const code = readCode(line, view);
    return typeof code === 'string' ? [{ type: 'guess', code }] : code;
  },

  questions: [
    {
      word: 'board',
      about: 'your guesses so far',
      answer: ({ clues }) => (clues.length ? clues.map(describeClue) : ['No guesses yet.']),
    },
    {
      word: 'scores',
      about: 'how many guesses you have made',
      answer: ({ clues }) => [`${plural(clues.length, 'guess', 'guesses')} so far.`],
    },
  ],
};
