// Positions that are set up by hand, for the lesson and the help.
import { Random } from '../../../common/random.ts';
import { colorCode, readPlacement, tileCode, toPlacement } from '../engine/codes.ts';
import { unseenTiles } from '../engine/packed-view.ts';
import { bestPlacement } from '../engine/placements.ts';
import { Position, type Seat } from '../engine/position.ts';
import { COLORS, type Color, type Placement, type Score } from '../pieces.ts';
import { balancedWorth } from '../strategy/built-in.ts';

const PLAYERS = 2;

export interface Stage {
  readonly board: readonly Placement[];
  readonly hand: readonly (readonly [Color, Color])[];
  readonly scores: readonly [own: Score, rival: Score];
}

export function tile(c0: Color, d0: number, a0: number, c1: Color, d1: number, a1: number): Placement {
  return { c0, d0, a0, c1, d1, a1 };
}

function dealt(seed: string): Position {
  return Position.deal('classic', PLAYERS, Random.fromSeed(seed));
}

/** The tiles of a game between two good players, up to its last free space. */
export function nearlyFullBoard(seed: string): Placement[] {
  const position = dealt(seed);
  while (position.board.spaces > 1) {
    position.place(bestPlacement(position, balancedWorth.classic, () => 0));
    if (position.phase === 'swap') position.decideSwap(true);
  }
  return position.placed.map(toPlacement);
}

/** The first player is to move, and holds only the tiles that the stage is about. */
export function staged({ board, hand, scores }: Stage): Position {
  const position = dealt('');
  position.placed = board.map((placement) => readPlacement(PLAYERS, placement));
  for (const code of position.placed) position.board.lay(code);
  position.player.hand = hand.map(([first, second]) => tileCode(colorCode(first), colorCode(second)));
  position.bag = unseenTiles(position.placed, position.player.hand);
  scores.forEach((score, index) => {
    const seat = position.seats[index] as Seat;
    seat.score.splice(0, COLORS.length, ...COLORS.map((color) => score[color]));
    seat.opened = board.length > 0;
  });
  return position;
}
