// Where the cells are in the board's picture, whose centre is at (0, 0).
import { cellCount, halves, locate, outerRing } from '@noggin/core/games/ingenious/geometry';
import type { Placement } from '@noggin/core/ingenious';
import type { Point } from '@noggin/core/timeline';
import { PITCH, RADIUS } from './pieces.ts';

/** Room beyond a cell for a tile's rim and its points. */
const MARGIN = 8;

/** A rectangle in the picture, given by its centre. */
export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

export function center(cell: number): Point {
  const { q, r } = locate(cell);
  return { x: 1.5 * RADIUS * q, y: PITCH * (r + q / 2) };
}

export function cellsOf(players: number): number[] {
  return Array.from({ length: cellCount(players) }, (_, cell) => cell);
}

export function cellAtPoint(players: number, { x, y }: Point): number | undefined {
  const away = (cell: number): number => Math.hypot(center(cell).x - x, center(cell).y - y);
  const nearest = cellsOf(players).reduce((best, cell) => (away(cell) < away(best) ? cell : best));
  return away(nearest) <= RADIUS ? nearest : undefined;
}

export function boardArea(players: number): Area {
  const rings = outerRing(players);
  return {
    x: 0,
    y: 0,
    width: RADIUS * (3 * rings + 2) + 2 * MARGIN,
    height: PITCH * (2 * rings + 1) + 2 * MARGIN,
  };
}

/** The least area that holds some tiles. */
export function areaAround(placements: readonly Placement[]): Area {
  const centers = placements.flatMap(halves).map(({ cell }) => center(cell));
  const span = (axis: 'x' | 'y'): [middle: number, length: number] => {
    const values = centers.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return [(least + most) / 2, most - least + 2 * (RADIUS + MARGIN)];
  };
  const [[x, width], [y, height]] = [span('x'), span('y')];
  return { x, y, width, height };
}
