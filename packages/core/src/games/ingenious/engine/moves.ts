import { printable, quote } from '../../../common/errors.ts';
import { isObject } from '../../../common/values.ts';
import { isOnBoard, locate, outerRing } from '../geometry.ts';
import { COLORS, type Placement } from '../pieces.ts';
import { FREE } from './board.ts';
import { cellOf, colorCode, colorOf, readPlacement, tileCode } from './codes.ts';
import type { Position } from './position.ts';

export type IngeniousMove =
  | ({ readonly type: 'place' } & Placement)
  | { readonly type: 'swap' | 'keep' }
  | { readonly type: 'forfeit'; readonly reason: string };

/** Why a cell is not on the board, if it isn't. */
export function cellFault(players: number, d: number, a: number): string | undefined {
  if (isOnBoard(players, d, a)) return undefined;
  const cell = `(${quote(d)},${quote(a)})`;
  if (isOnBoard(players, d, 0))
    return `${cell} is no cell: on ring ${d}, a goes from 0 to ${Math.max(0, 6 * d - 1)}.`;
  return `${cell} is off the board: with ${players} players, d goes from 0 to ${outerRing(players)}.`;
}

/** Why `readPlacement` could not read this. */
export function shapeFault(players: number, given: unknown): string {
  if (!isObject(given)) return 'A placement is an object with c0, d0, a0, c1, d1 and a1.';
  const missing = ['c0', 'd0', 'a0', 'c1', 'd1', 'a1'].find((field) => given[field] === undefined);
  if (missing) return `The placement has no ${missing}.`;
  const { c0, d0, a0, c1, d1, a1 } = given as unknown as Placement;
  const stray = [c0, c1].filter((color) => colorCode(color) < 0);
  if (stray.length) return `${quote(stray[0])} is not one of the colours ${COLORS.join(', ')}.`;
  return (
    cellFault(players, d0, a0) ?? cellFault(players, d1, a1) ?? 'The placement changed while it was read.'
  );
}

/** Why two cells can't take a tile, whoever's turn it is. */
export function spaceFault({ board }: Position, code: number): string | undefined {
  if (board.isSpace(cellOf(code, 0), cellOf(code, 1))) return undefined;
  const taken = [cellOf(code, 0), cellOf(code, 1)].find((cell) => board.colors[cell] !== FREE);
  if (taken === undefined) return 'The two halves must lie next to each other.';
  return `The cell (${locate(taken).d},${locate(taken).a}) is taken.`;
}

/** Why the player in turn may not make this placement. */
export function placementFault(position: Position, code: number): string | undefined {
  if (position.phase !== 'place')
    return position.phase === 'over' ? 'The game is over.' : 'First decide whether to swap.';
  if (!position.player.hand.includes(tileCode(colorOf(code, 0), colorOf(code, 1)))) {
    return `The hand holds no ${COLORS[colorOf(code, 0)]} and ${COLORS[colorOf(code, 1)]} tile.`;
  }
  const fault = spaceFault(position, code);
  if (fault || position.allows(cellOf(code, 0), cellOf(code, 1))) return fault;
  return position.player.opened
    ? 'A tile must touch a coloured cell.'
    : 'A first tile must touch a start cell that no tile touches yet.';
}

/** Checks a move from anywhere and makes it. Returns why not, in which case nothing has changed. */
export function applyMove(position: Position, move: IngeniousMove): string | undefined {
  if (position.phase === 'over') return 'The game is over.';
  switch (move.type) {
    case 'place': {
      const code = readPlacement(position.seats.length, move);
      const fault = code < 0 ? shapeFault(position.seats.length, move) : placementFault(position, code);
      if (!fault) position.place(code);
      return fault;
    }
    case 'swap':
    case 'keep':
      if (position.phase !== 'swap') return 'No swap is on offer.';
      position.decideSwap(move.type === 'swap');
      return undefined;
    case 'forfeit':
      if (typeof move.reason !== 'string') return 'A forfeit needs a reason.';
      position.forfeit(printable(move.reason));
      return undefined;
    default:
      return 'This game has no such move.';
  }
}
