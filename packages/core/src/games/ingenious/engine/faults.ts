import { isObject } from '../../../common/values.ts';
import { isOnBoard, locate, outerRing } from '../geometry.ts';
import { COLORS, type Color, type Placement } from '../pieces.ts';
import { FREE } from './board.ts';
import { cellOf, colorCode, colorOf, tileCode } from './codes.ts';
import type { Position } from './position.ts';

/** Why a move can't be made. */
export type Fault =
  | { readonly code: 'not-a-placement' | 'unstable-placement' }
  | { readonly code: 'missing-field'; readonly field: string }
  | { readonly code: 'not-a-color'; readonly given: unknown }
  | { readonly code: 'off-the-ring'; readonly d: number; readonly a: unknown; readonly last: number }
  | {
      readonly code: 'off-the-board';
      readonly d: unknown;
      readonly a: unknown;
      readonly players: number;
      readonly last: number;
    }
  | { readonly code: 'cell-taken'; readonly d: number; readonly a: number }
  | { readonly code: 'not-in-hand'; readonly c0: Color; readonly c1: Color }
  | { readonly code: 'halves-apart' | 'no-contact' | 'no-start-cell' }
  | { readonly code: 'swap-pending' | 'no-swap' | 'no-forfeit-reason' | 'game-over' | 'unknown-move' };

/** Why a cell is not on the board, if it isn't. */
export function cellFault(players: number, d: number, a: number): Fault | undefined {
  if (isOnBoard(players, d, a)) return undefined;
  if (isOnBoard(players, d, 0)) return { code: 'off-the-ring', d, a, last: Math.max(0, 6 * d - 1) };
  return { code: 'off-the-board', d, a, players, last: outerRing(players) };
}

/** Why `readPlacement` could not read this. */
export function shapeFault(players: number, given: unknown): Fault {
  if (!isObject(given)) return { code: 'not-a-placement' };
  const field = ['c0', 'd0', 'a0', 'c1', 'd1', 'a1'].find((each) => given[each] === undefined);
  if (field) return { code: 'missing-field', field };
  const { c0, d0, a0, c1, d1, a1 } = given as unknown as Placement;
  const stray = [c0, c1].filter((color) => colorCode(color) < 0);
  if (stray.length) return { code: 'not-a-color', given: stray[0] };
  return cellFault(players, d0, a0) ?? cellFault(players, d1, a1) ?? { code: 'unstable-placement' };
}

/** Why two cells can't take a tile, whoever's turn it is. */
export function spaceFault({ board }: Position, code: number): Fault | undefined {
  if (board.isSpace(cellOf(code, 0), cellOf(code, 1))) return undefined;
  const taken = [cellOf(code, 0), cellOf(code, 1)].find((cell) => board.colors[cell] !== FREE);
  if (taken === undefined) return { code: 'halves-apart' };
  const { d, a } = locate(taken);
  return { code: 'cell-taken', d, a };
}

/** Why the player in turn may not make this placement. */
export function placementFault(position: Position, code: number): Fault | undefined {
  if (position.phase !== 'place') return { code: position.phase === 'over' ? 'game-over' : 'swap-pending' };
  if (!position.player.hand.includes(tileCode(colorOf(code, 0), colorOf(code, 1))))
    return { code: 'not-in-hand', c0: COLORS[colorOf(code, 0)]!, c1: COLORS[colorOf(code, 1)]! };
  const fault = spaceFault(position, code);
  if (fault || position.allows(cellOf(code, 0), cellOf(code, 1))) return fault;
  return { code: position.player.opened ? 'no-contact' : 'no-start-cell' };
}
