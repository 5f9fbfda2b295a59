import type { Layout } from '../../definition/layout.ts';
import type { Color, Placement } from './pieces.ts';

// A cell is one number: the centre is 0, and the rings follow in order, so a cell keeps its number on any board.

export interface Cell {
  readonly d: number;
  readonly a: number;
  /** Axial coordinates: `q` grows to the south-east and `r` to the south. */
  readonly q: number;
  readonly r: number;
}

/** N, NE, SE, S, SW, NW. */
const STEPS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
] as const;

export function outerRing(players: number): number {
  return players + 3;
}

export function cellAt(d: number, a: number): number {
  return d === 0 ? 0 : 1 + 3 * d * (d - 1) + a;
}

export function cellCount(players: number): number {
  return cellAt(outerRing(players) + 1, 0);
}

export function isOnBoard(players: number, d: number, a: number): boolean {
  return (
    Number.isInteger(d) &&
    Number.isInteger(a) &&
    d >= 0 &&
    d <= outerRing(players) &&
    a >= 0 &&
    a < (6 * d || 1)
  );
}

function ring(d: number): Cell[] {
  return Array.from({ length: 6 * d || 1 }, (_, a) => {
    const side = d && Math.floor(a / d);
    const [corner, along] = [STEPS[side], STEPS[(side + 2) % 6]] as [(typeof STEPS)[0], (typeof STEPS)[0]];
    const steps = a - side * d;
    return { d, a, q: corner[0] * d + along[0] * steps + 0, r: corner[1] * d + along[1] * steps + 0 };
  });
}

/** Every cell of the largest board. */
const CELLS: readonly Cell[] = Array.from({ length: outerRing(6) + 1 }, (_, d) => ring(d)).flat();
const CELL_BY_AXES = new Map(CELLS.map(({ q, r }, cell) => [q * 32 + r, cell]));

export function locate(cell: number): Cell {
  return CELLS[cell] as Cell;
}

/** The next cell in a direction from 0 (north) to 5, clockwise, if it is on the board. */
export function neighbor(players: number, cell: number, direction: number): number | undefined {
  const { q, r } = locate(cell);
  const [dq, dr] = STEPS[direction % 6] ?? STEPS[0];
  const next = CELL_BY_AXES.get((q + dq) * 32 + r + dr);
  return next !== undefined && next < cellCount(players) ? next : undefined;
}

/** How many steps lie between two cells. */
export function distance(from: number, to: number): number {
  const dq = locate(from).q - locate(to).q;
  const dr = locate(from).r - locate(to).r;
  return (Math.abs(dq) + Math.abs(dr) + Math.abs(dq + dr)) / 2;
}

export const START_CELLS: readonly { readonly cell: number; readonly color: Color }[] = (
  ['blue', 'orange', 'yellow', 'purple', 'red', 'green'] as const
).map((color, corner) => ({ cell: cellAt(5, 5 * corner), color }));

/** The two cells of a placement, each with its colour. */
export function halves({ c0, d0, a0, c1, d1, a1 }: Placement): [Half, Half] {
  return [
    { cell: cellAt(d0, a0), color: c0 },
    { cell: cellAt(d1, a1), color: c1 },
  ];
}

export interface Half {
  readonly cell: number;
  readonly color: Color;
}

/** The board in columns of cells, as a picture has it, or turned by 30 degrees into rows, as a terminal has it. */
export function boardLayout(players: number, lines: 'columns' | 'rows'): Layout {
  return CELLS.slice(0, cellCount(players)).map(({ q, r }) =>
    lines === 'columns'
      ? { column: q, row: Math.floor(r + q / 2) }
      : { column: Math.floor(q + r / 2), row: r },
  );
}
