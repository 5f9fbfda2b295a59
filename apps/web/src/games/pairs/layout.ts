// Which grid the cards lie in, and how large they are.
import type { Layout } from '@noggin/core';
import { isObject, range } from '@noggin/core/common/values';
import { gridLayout } from '@noggin/core/definition/layout';

/** In pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The way that the top of a grid goes in a quarter turn. */
export type Turn = 'left' | 'right';

export interface Grid {
  readonly cards: number;
  readonly columns: number;
  /** The same grid after a quarter turn, in which its rows are columns. */
  readonly turned?: Turn | undefined;
}

export interface CardSize extends Size {
  readonly gap: number;
}

/** A keyboard names a row or a column with one letter. */
const LONGEST_SIDE = 26;
/** How far a card may be stretched from its shape, either way, to use up spare room. */
const STRETCH = 1.2;
const HIGHEST_CARD_PX = 260;
/** A grid with a short last row must give cards this much larger to be chosen. */
const RAGGED_GAIN = 1.1;
/** A turn must give cards this much larger, so that a status that wraps never causes one. */
const TURN_GAIN = 1.15;

function columnCounts(cards: number): number[] {
  return range(Math.ceil(cards / LONGEST_SIDE), Math.min(cards, LONGEST_SIDE));
}

/** For cards that have no room to fit yet. */
export function squareGrid(cards: number): Grid {
  return { cards, columns: Math.ceil(Math.sqrt(cards)) };
}

export function isGridOf(cards: number, given: unknown): given is Grid {
  return (
    isObject(given) &&
    given.cards === cards &&
    columnCounts(cards).some((columns) => columns === given.columns) &&
    [undefined, 'left', 'right'].some((turned) => turned === given.turned)
  );
}

export function sidesOf({ cards, columns, turned }: Grid): { columns: number; rows: number } {
  const rows = Math.ceil(cards / columns);
  return turned ? { columns: rows, rows: columns } : { columns, rows };
}

export function layoutOf(grid: Grid): Layout {
  const { columns, rows } = sidesOf(grid);
  return gridLayout(grid.cards, grid.columns).map(({ column, row }) => {
    if (grid.turned === 'left') return { column: row, row: rows - 1 - column };
    if (grid.turned === 'right') return { column: columns - 1 - row, row: column };
    return { column, row };
  });
}

/** The largest cards that fit. `shape` is the width that suits their faces, as a multiple of the height. */
export function cardSize(grid: Grid, room: Size, shape: number): CardSize {
  const { columns, rows } = sidesOf(grid);
  const gap = Math.round(Math.min(14, Math.max(3, Math.min(room.width / columns, room.height / rows) / 14)));
  const width = (room.width + gap) / columns - gap;
  const height = Math.min((room.height + gap) / rows - gap, HIGHEST_CARD_PX);
  return {
    width: Math.max(0, Math.floor(Math.min(width, height * shape * STRETCH))),
    height: Math.max(0, Math.floor(Math.min(height, width * STRETCH))),
    gap,
  };
}

/** The height of the largest face of its shape that a card can show. */
function faceHeight(grid: Grid, room: Size, shape: number): number {
  const { width, height } = cardSize(grid, room, shape);
  return Math.min(width / shape, height);
}

/** The grid with the largest faces. Of equals, it is the one whose outline is most like the room's. */
export function bestGrid(cards: number, room: Size, shape: number): Grid {
  const rated = columnCounts(cards).map((columns) => {
    const grid = { cards, columns };
    const outline = (shape * columns) / sidesOf(grid).rows;
    return {
      grid,
      size: faceHeight(grid, room, shape) / (cards % columns ? RAGGED_GAIN : 1),
      misfit: Math.abs(Math.log((outline * room.height) / room.width)),
    };
  });
  return rated.toSorted((a, b) => b.size - a.size || a.misfit - b.misfit)[0]?.grid as Grid;
}

/** A grid that is being played on: as it lies, or after a quarter turn `towards` a side or back again. */
export function keptGrid(grid: Grid, room: Size, shape: number, towards: Turn): Grid {
  const other = { ...grid, turned: grid.turned ? undefined : towards };
  return faceHeight(other, room, shape) > TURN_GAIN * faceHeight(grid, room, shape) ? other : grid;
}
