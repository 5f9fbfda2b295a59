// Where the tile in the air would land.
import { range } from '../../common/values.ts';
import { cellOf, colorCode, placementCode } from './engine/codes.ts';
import { legalSpaces } from './engine/placements.ts';
import { distance, halves, neighbor } from './geometry.ts';
import type { Placement } from './pieces.ts';
import type { Aim } from './types.ts';
import { type IngeniousView, positionOf } from './view.ts';

const DIRECTIONS = range(0, 5);

function fits(view: IngeniousView, cell: number, direction: number): boolean {
  const position = positionOf(view);
  const other = neighbor(view.seats.length, cell, direction);
  return other !== undefined && position.board.isSpace(cell, other) && position.allows(cell, other);
}

/** The first direction from `wanted` on in which the tile fits or, failing that, stays on the board. */
export function snap(view: IngeniousView, cell: number, wanted: number, step = 1): number {
  const order = DIRECTIONS.map((turns) => (wanted + turns * step + 12) % 6);
  const onBoard = order.filter((direction) => neighbor(view.seats.length, cell, direction) !== undefined);
  return onBoard.find((direction) => fits(view, cell, direction)) ?? onBoard[0] ?? 0;
}

export function secondCell(view: IngeniousView, { cell, rotation }: Aim): number {
  return neighbor(view.seats.length, cell, snap(view, cell, rotation)) ?? cell;
}

export function covers(view: IngeniousView, aim: Aim, cell: number): boolean {
  return cell === aim.cell || cell === secondCell(view, aim);
}

/** The placement that an aim describes, as a code, whether it is legal or not. */
export function aimed(view: IngeniousView, aim: Aim): number {
  const tile = view.hand[aim.tile];
  return placementCode(aim.cell, colorCode(tile?.c0), secondCell(view, aim), colorCode(tile?.c1));
}

/** The aim that describes a placement of a tile from the hand. */
export function aimAt(view: IngeniousView, placement: Placement): Aim {
  const [a, b] = halves(placement);
  const tile = view.hand.findIndex(
    ({ c0, c1 }) => (c0 === a.color && c1 === b.color) || (c0 === b.color && c1 === a.color),
  );
  const [first, second] = view.hand[tile]?.c0 === a.color ? [a, b] : [b, a];
  const rotation = DIRECTIONS.findIndex(
    (direction) => neighbor(view.seats.length, first.cell, direction) === second.cell,
  );
  return { tile, cell: first.cell, rotation };
}

/** Every cell that a legal placement could cover. */
export function usableCells(view: IngeniousView): number[] {
  return [...new Set(legalSpaces(positionOf(view)).flatMap((space) => [cellOf(space, 0), cellOf(space, 1)]))];
}

export function nearestUsableCell(view: IngeniousView, from: number): number {
  return usableCells(view).sort((a, b) => distance(from, a) - distance(from, b))[0] ?? from;
}
