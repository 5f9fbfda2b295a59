// The engine holds colours, tiles and placements as small integers, so that search allocates nothing.
import { isObject } from '../../../common/values.ts';
import { cellAt, isOnBoard, locate } from '../geometry.ts';
import { COLORS, type Placement, type Score, type Tile } from '../pieces.ts';

/** A colour's index in `COLORS`, or -1. A switch is several times faster than a look-up here. */
export function colorCode(color: unknown): number {
  switch (color) {
    case 'orange':
      return 0;
    case 'red':
      return 1;
    case 'green':
      return 2;
    case 'yellow':
      return 3;
    case 'purple':
      return 4;
    case 'blue':
      return 5;
    default:
      return -1;
  }
}

/** The same for either order of the colours. */
export function tileCode(a: number, b: number): number {
  return a < b ? (a << 3) | b : (b << 3) | a;
}

export function toTile(tile: number): Tile {
  return { c0: COLORS[tile >> 3]!, c1: COLORS[tile & 7]! };
}

export function placementCode(cell0: number, color0: number, cell1: number, color1: number): number {
  return cell0 | (color0 << 9) | (cell1 << 12) | (color1 << 21);
}

export function cellOf(code: number, half: number): number {
  return (code >> (12 * half)) & 511;
}

export function colorOf(code: number, half: number): number {
  return (code >> (12 * half + 9)) & 7;
}

export function toPlacement(code: number): Placement {
  const first = locate(cellOf(code, 0));
  const second = locate(cellOf(code, 1));
  return {
    c0: COLORS[colorOf(code, 0)]!,
    d0: first.d,
    a0: first.a,
    c1: COLORS[colorOf(code, 1)]!,
    d1: second.d,
    a1: second.a,
  };
}

/** The code of anything that names two colours and two cells of the board, and -1 for anything else. */
export function readPlacement(players: number, given: unknown): number {
  if (!isObject(given)) return -1;
  const { c0, d0, a0, c1, d1, a1 } = given as unknown as Placement;
  const color0 = colorCode(c0);
  const color1 = colorCode(c1);
  if (color0 < 0 || color1 < 0 || !isOnBoard(players, d0, a0) || !isOnBoard(players, d1, a1)) return -1;
  return placementCode(cellAt(d0, a0), color0, cellAt(d1, a1), color1);
}

export function toScore(points: readonly number[]): Score {
  return {
    orange: points[0]!,
    red: points[1]!,
    green: points[2]!,
    yellow: points[3]!,
    purple: points[4]!,
    blue: points[5]!,
  };
}
