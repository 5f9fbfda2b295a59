import { quote } from '../../../common/errors.ts';
import type { GameWords } from '../../../definition/words.ts';
import { en as shared } from '../../../words/en.ts';
import { plural } from '../../../words/en-grammar.ts';
import { boardKey } from '../names.ts';
import type { RememberTypes } from '../types.ts';
import { enReview } from './en-review.ts';

function size(grid: number): string {
  return `${grid} by ${grid}`;
}

function lives(count: number): string {
  return plural(count, 'life', 'lives');
}

function tiles(last: string): string {
  return `The tiles run from A1 at the top left to ${last} at the bottom right.`;
}

const game: GameWords<RememberTypes> = {
  title: 'Remember Me',
  tagline: 'Repeat the blinking tiles, fast.',
  help: [
    'Tiles blink one after another. Pick them in the same order. Every round you clear brings a new sequence, one tile longer.',
    'A quick pick is worth 20 points and a slow one 5. They count once the round is cleared. A wrong tile costs one of your three lives.',
  ],
  refusals: {
    'bad-tap': () => 'A tap needs a tile and a time.',
    untimely: ({ move }) => `"${move}" can't come now.`,
  },
  headline: ({ score, longest }) =>
    score ? `${score} points! Your longest sequence had ${longest} tiles.` : 'No points this time.',
  standing: ({ score }) => `${score} points`,
  board: ({ grid }, key) => (key === boardKey(grid, true) ? `${size(grid)}, line mode` : size(grid)),
};

export const en = {
  ...game,
  shared,
  review: enReview,
  share: (score: number, longest: number, typed: boolean): string =>
    score ? `${score} points, ${longest} tiles in a row${typed ? ', in line mode' : ''}` : 'No points',
  example: 'These tiles blink in the order 1, 2, 3. Wait for the last one, then pick them in that order.',

  settings: { grid: 'Grid', size },

  legend: (tilesHaveKeys: boolean): (readonly [string, string])[] => [
    ...(tilesHaveKeys ? [["A tile's key", 'pick it'] as const] : []),
    ['Arrows', 'move'],
    ['Enter', 'pick'],
  ],

  status: {
    ready: 'Get ready...',
    showing: (length: number): string => `Watch ${length} tiles.`,
    answering: (number: number, length: number): string => `Your turn: tile ${number} of ${length}.`,
    cleared: 'Cleared! Here comes a longer one.',
    missed: 'Not that one: the ticked tile came next.',
    over: 'No lives left.',
  },

  events: {
    shown: (sequence: readonly string[]): string => `Remember: ${sequence.join(', ')}.`,
    listening: 'Now repeat it.',
    cleared: (points: number, score: number): string =>
      `Cleared, for ${points} points. Your score is ${score}.`,
    missed: (picked: string, expected: string, left: number): string =>
      `That was ${picked}, but ${expected} came next. ${lives(left)} left.`,
  },

  /** `last` is the name of the last tile. */
  lines: {
    tiles,
    instructions: (last: string): string =>
      `${tiles(last)} Type each sequence back on one line, such as: a1 c2 b3`,
    prompt: (count: number): string => `Type the ${count} tiles:`,
    notATile: (typed: string, last: string): string => `${quote(typed)} is not a tile. ${tiles(last)}`,
    wrongLength: (wanted: number, given: number): string => `The sequence has ${wanted} tiles, not ${given}.`,
    board: { word: 'board', about: 'how the tiles are named' },
    scores: { word: 'scores', about: 'your points and lives' },
    pointsAndLives: (score: number, left: number): string => `${score} points, and ${lives(left)} left.`,
  },
};

export type RememberWords = typeof en;
