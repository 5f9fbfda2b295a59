import { printable } from '../../../common/errors.ts';
import type { Placement } from '../pieces.ts';
import { readPlacement } from './codes.ts';
import { type Fault, placementFault, shapeFault } from './faults.ts';
import type { Position } from './position.ts';

export type IngeniousMove =
  | ({ readonly type: 'place' } & Placement)
  | { readonly type: 'swap' | 'keep' }
  | { readonly type: 'forfeit'; readonly reason: string };

/** Checks a move from anywhere and makes it. Returns why not, in which case nothing has changed. */
export function applyMove(position: Position, move: IngeniousMove): Fault | undefined {
  if (position.phase === 'over') return { code: 'game-over' };
  switch (move.type) {
    case 'place': {
      const code = readPlacement(position.seats.length, move);
      const fault = code < 0 ? shapeFault(position.seats.length, move) : placementFault(position, code);
      if (!fault) position.place(code);
      return fault;
    }
    case 'swap':
    case 'keep':
      if (position.phase !== 'swap') return { code: 'no-swap' };
      position.decideSwap(move.type === 'swap');
      return undefined;
    case 'forfeit':
      if (typeof move.reason !== 'string') return { code: 'no-forfeit-reason' };
      position.forfeit(printable(move.reason));
      return undefined;
    default:
      return { code: 'unknown-move' };
  }
}
