import type { Position } from '../engine/position.ts';
import { type Color, NO_POINTS, type Score } from '../pieces.ts';
import type { IngeniousWords } from '../words/en.ts';
import { nearlyFullBoard, staged, tile } from './staging.ts';

/** One move that the learner must find: a swap, or a tile that scores so much, in one colour or in any. */
export type Goal = 'swap' | { readonly points: number; readonly color?: Color };

export interface Step {
  readonly name: keyof IngeniousWords['lesson']['steps'];
  readonly goals: readonly Goal[];
  position(): Position;
}

const OWN: Score = { orange: 9, red: 8, green: 2, yellow: 8, purple: 10, blue: 11 };
const RIVAL: Score = { orange: 7, red: 9, green: 8, yellow: 6, purple: 7, blue: 10 };

/** A line of three and a line of two, which both end at the centre. */
const RED_LINES = [
  tile('red', 1, 0, 'red', 2, 0),
  tile('red', 3, 0, 'yellow', 3, 1),
  tile('red', 1, 2, 'red', 2, 4),
];
const RED_AND_GREEN = [...RED_LINES, tile('green', 3, 12, 'green', 4, 16)];
// A tap puts a tile's first half on the cell, so that is the half that a step is about.
const RED_OR_GREEN = [
  ['red', 'blue'],
  ['green', 'purple'],
] as const;

function beforeSwap(): Position {
  const position = staged({
    board: RED_AND_GREEN,
    hand: [
      ['orange', 'red'],
      ['yellow', 'blue'],
      ['purple', 'purple'],
      ['red', 'blue'],
      ['orange', 'yellow'],
    ],
    scores: [{ ...OWN, red: 18, green: 4 }, RIVAL],
  });
  position.phase = 'swap';
  return position;
}

export const STEPS: readonly Step[] = [
  {
    name: 'place',
    goals: [{ points: 1 }],
    position: () => staged({ board: [], hand: [['orange', 'blue']], scores: [NO_POINTS, NO_POINTS] }),
  },
  {
    name: 'lines',
    goals: [{ color: 'red', points: 5 }],
    position: () => staged({ board: RED_LINES, hand: [['red', 'blue']], scores: [NO_POINTS, NO_POINTS] }),
  },
  {
    name: 'stops',
    goals: [{ color: 'yellow', points: 3 }],
    position: () =>
      staged({
        // Five yellow cells in one row, broken by a blue cell and by a gap.
        board: [
          tile('yellow', 3, 3, 'yellow', 2, 2),
          tile('yellow', 1, 1, 'blue', 0, 0),
          tile('yellow', 1, 4, 'green', 1, 3),
          tile('yellow', 3, 12, 'orange', 3, 13),
        ],
        hand: [['yellow', 'purple']],
        scores: [{ ...NO_POINTS, red: 5 }, NO_POINTS],
      }),
  },
  {
    name: 'weakest',
    goals: [{ color: 'green', points: 1 }],
    position: () => staged({ board: RED_AND_GREEN, hand: RED_OR_GREEN, scores: [OWN, RIVAL] }),
  },
  {
    name: 'bonus',
    goals: [
      { color: 'red', points: 5 },
      { color: 'green', points: 1 },
    ],
    position: () =>
      staged({ board: RED_AND_GREEN, hand: RED_OR_GREEN, scores: [{ ...OWN, red: 13 }, RIVAL] }),
  },
  { name: 'swap', goals: ['swap'], position: beforeSwap },
  {
    name: 'end',
    goals: [{ color: 'green', points: 2 }],
    position: () =>
      staged({
        // This game's last space scores green one way round, and not the other.
        board: nearlyFullBoard('end 18'),
        hand: [['orange', 'green']],
        scores: [
          { orange: 14, red: 18, green: 9, yellow: 13, purple: 15, blue: 14 },
          { orange: 18, red: 17, green: 18, yellow: 10, purple: 18, blue: 16 },
        ],
      }),
  },
];
