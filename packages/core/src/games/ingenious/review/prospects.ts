import { type Board, FREE } from '../engine/board.ts';
import { ALL_TILES, type Position } from '../engine/position.ts';

/** What a board still offers. */
export interface Prospects {
  /** How many cells a tile could still cover. */
  readonly cells: number;
  /** By colour, the most that one of those cells would score. */
  readonly gains: readonly number[];
}

/** Some cells end up alone, so a little fewer than half as many tiles fit. */
const TILES_PER_CELL = 0.45;

function hasFreeNeighbor({ colors, neighbors }: Board, cell: number): boolean {
  for (let slot = cell * 6; slot < cell * 6 + 6; slot++)
    if (colors[neighbors[slot] ?? 0] === FREE) return true;
  return false;
}

export function prospectsOf(board: Board): Prospects {
  const gains = [0, 0, 0, 0, 0, 0];
  let cells = 0;
  for (let cell = 0; cell < board.size; cell++) {
    if (board.colors[cell] !== FREE || !hasFreeNeighbor(board, cell)) continue;
    cells++;
    for (let color = 0; color < 6 && board.nearby[cell]; color++)
      gains[color] = Math.max(gains[color] ?? 0, board.gain(cell, color));
  }
  return { cells, gains };
}

/** About how many more tiles will be placed. */
export function tilesLeft({ placed }: Position, { cells }: Prospects): number {
  return Math.min(TILES_PER_CELL * cells, ALL_TILES.length - placed.length);
}
