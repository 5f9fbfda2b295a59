import { printable } from '../../../common/errors.ts';
import type { Placement } from '../pieces.ts';
import { readPlacement, toPlacement } from './codes.ts';
import { type Fault, placementFault, shapeFault } from './faults.ts';
import type { Choice, Position } from './position.ts';

export type IngeniousMove =
  | ({ readonly type: 'place' } & Placement)
  | { readonly type: 'swap' | 'keep' }
  | { readonly type: 'forfeit'; readonly reason: string };

export function moveOf(choice: Choice): IngeniousMove {
  if (typeof choice === 'boolean') return { type: choice ? 'swap' : 'keep' };
  const { c0, d0, a0, c1, d1, a1 } = toPlacement(choice);
  return { type: 'place', c0, d0, a0, c1, d1, a1 };
}

/** A forfeit is no choice. */
export function choiceOf(move: IngeniousMove, players: number): Choice | undefined {
  if (move.type === 'forfeit') return undefined;
  return move.type === 'place' ? readPlacement(players, move) : move.type === 'swap';
}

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
