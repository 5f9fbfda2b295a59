import { locate } from '@noggin/core/games/ingenious/geometry';

/** How large cells are drawn. The board is turned by 30 degrees, so that a line of cells is a line of text. */
export interface Scale {
  /** The columns from one cell to the next. */
  readonly across: number;
  /** The rows from one line of cells to the next. */
  readonly down: number;
  /** The rows above the middle of the first line of cells, and below that of the last. */
  readonly margin: number;
}

/** In columns and rows. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The smallest with a gap between cells in every direction. */
export const PLAIN_SCALE: Scale = { across: 4, down: 2, margin: 1 };
/** The smallest with room for a cell's coordinates. */
export const LABELLED_SCALE: Scale = { across: 6, down: 3, margin: 2 };
const SMALLEST_SCALE: Scale = { across: 3, down: 1, margin: 0 };

/** Largest first. One comes again with less margin, which trims the board's rim so that it fits 60 rows. */
export const SCALES: readonly Scale[] = [
  { across: 16, down: 7, margin: 4 },
  { across: 14, down: 6, margin: 3 },
  { across: 12, down: 5, margin: 3 },
  { across: 10, down: 4, margin: 2 },
  { across: 8, down: 4, margin: 2 },
  { across: 8, down: 3, margin: 2 },
  { across: 8, down: 3, margin: 1 },
  LABELLED_SCALE,
  { across: 6, down: 2, margin: 1 },
  PLAIN_SCALE,
  { across: 4, down: 1, margin: 0 },
  SMALLEST_SCALE,
];

export function boardSize(rings: number, { across, down, margin }: Scale): Size {
  return { width: (2 * rings + 1) * across + 1, height: 2 * (rings * down + margin) + 1 };
}

/** The largest scale at which this many rings fit, or else the smallest. */
export function scaleFor(rings: number, room: Size): Scale {
  const fits = ({ width, height }: Size): boolean => width <= room.width && height <= room.height;
  return SCALES.find((scale) => fits(boardSize(rings, scale))) ?? SMALLEST_SCALE;
}

/** Where a cell's symbol stands. */
export function centerOf(cell: number, rings: number, { across, down, margin }: Scale): Point {
  const { q, r } = locate(cell);
  return {
    x: Math.floor((q + r / 2 + rings) * across) + Math.floor(across / 2),
    y: (r + rings) * down + margin,
  };
}
