import { quote } from '../../common/errors.ts';
import type { Dialogue } from '../../definition/game.ts';
import { plural } from '../../words/format.ts';
import type { RememberTypes, RememberView } from './types.ts';

const COLUMNS = 'ABCDE';

/** The column's letter and the row's number: A1 is the top left. */
export function tileName(tile: number, grid: number): string {
  return `${COLUMNS[tile % grid]}${Math.floor(tile / grid) + 1}`;
}

function describeMistake({ mistake, grid }: RememberView): string {
  return mistake
    ? `That was ${tileName(mistake.picked, grid)}, but ${tileName(mistake.expected, grid)} came next.`
    : '';
}

export function narrate(event: RememberTypes['event'], view: RememberView): string {
  switch (event.type) {
    case 'shown':
      return `Remember: ${event.sequence.map((tile) => tileName(tile, view.grid)).join(', ')}.`;
    case 'listening':
      return 'Now repeat it.';
    case 'tapped':
      return '';
    case 'cleared':
      return `Cleared, for ${event.points} points. Your score is ${event.score}.`;
    case 'missed':
      return `${describeMistake(view)} ${plural(view.lives, 'life', 'lives')} left.`;
  }
}

function describeGrid({ grid }: RememberView): string {
  return `The tiles run from A1 at the top left to ${tileName(grid ** 2 - 1, grid)} at the bottom right.`;
}

export const rememberDialogue: Dialogue<RememberTypes> = {
  instructions: (view) => `${describeGrid(view)} Type each sequence back on one line, such as: a1 c2 b3`,

  prompt: ({ length, taps }) => `Type the ${length - taps} tiles:`,

  parse(line, view, sinceMoveMs) {
    const names = Array.from({ length: view.grid ** 2 }, (_, tile) => tileName(tile, view.grid));
    const words = line.match(/[a-z]\d+|[^\s,.]+/gi) ?? [];
    const stray = words.find((word) => !names.includes(word.toUpperCase()));
    if (stray) return { refused: `${quote(stray)} is not a tile. ${describeGrid(view)}` };
    const wanted = view.length - view.taps;
    if (words.length !== wanted) return { refused: `The sequence has ${wanted} tiles, not ${words.length}.` };
    const ms = Math.round(sinceMoveMs / wanted);
    return words.map((word) => ({ type: 'tap', tile: names.indexOf(word.toUpperCase()), ms, typed: true }));
  },

  questions: [
    { word: 'board', about: 'how the tiles are named', answer: (view) => [describeGrid(view)] },
    {
      word: 'scores',
      about: 'your points and lives',
      answer: ({ score, lives }) => [`${score} points, and ${plural(lives, 'life', 'lives')} left.`],
    },
  ],
};
