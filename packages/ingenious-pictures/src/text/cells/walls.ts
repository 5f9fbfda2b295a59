// Cells as a line drawing, like a brick wall, which takes neither colour nor blocks. A tile has no wall between its halves.
import type { Area, Canvas } from '@noggin/canvas';
import type { Style } from '@noggin/canvas/capabilities';
import { range } from '@noggin/core/common/values';
import type { Point, Scale } from '../scale.ts';
import { type CellPicture, HIGHLIGHT, isRaised } from './cell.ts';

/** By the ways in which a wall goes on: up counts 1, down 2, left 4 and right 8. */
const LINES = ' ╵╷│╴╯╮┤╶╰╭├─┴┬┼';
const FAINT: Style = { dim: true };
const STRONG: Style = { bold: true };

/** A cell with its walls, which it shares with its neighbours. */
function frameOf({ x, y }: Point, { across, down }: Scale): Area {
  return { x: x - across / 2, y: y - Math.ceil(down / 2), width: across + 1, height: down + 1 };
}

function wallOf({ x, y, width, height }: Area): Point[] {
  return [
    ...range(x, x + width - 1).flatMap((column) => [y, y + height - 1].map((row) => ({ x: column, y: row }))),
    ...range(y + 1, y + height - 2).flatMap((row) =>
      [x, x + width - 1].map((column) => ({ x: column, y: row })),
    ),
  ];
}

/** The wall that two neighbours share, without its ends. */
function doorBetween(a: Area, b: Area): Area {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return a.y === b.y
    ? { x, y: y + 1, width: 1, height: a.height - 2 }
    : { x: x + 1, y, width: Math.min(a.x, b.x) + a.width - x - 2, height: 1 };
}

export function plainStyleOf({ color, lit }: CellPicture): Style {
  return color && lit ? HIGHLIGHT : { fill: color };
}

export function drawWalls(canvas: Canvas, cells: readonly CellPicture[], scale: Scale): void {
  const walls = new Map<number, Point & { style: Style }>();
  const keyOf = (x: number, y: number): number => y * (canvas.width + 1) + x;
  const build = (layer: readonly CellPicture[], style: Style): void => {
    for (const { x, y } of layer.flatMap((cell) => wallOf(frameOf(cell, scale))))
      walls.set(keyOf(x, y), { x, y, style });
  };
  const colored = cells.filter(({ color }) => color);
  build(cells, FAINT);
  build(colored, STRONG);
  build(cells.filter(isRaised), HIGHLIGHT);

  for (const cell of cells.filter(({ color, twin }) => color || twin)) {
    const frame = frameOf(cell, scale);
    const inside = { x: frame.x + 1, y: frame.y + 1, width: frame.width - 2, height: frame.height - 2 };
    canvas.fill(inside, ' ', plainStyleOf(cell));
    if (!cell.twin) continue;
    const door = doorBetween(frame, frameOf(cell.twin, scale));
    canvas.fill(door, ' ', plainStyleOf(cell));
    for (const y of range(door.y, door.y + door.height - 1))
      for (const x of range(door.x, door.x + door.width - 1)) walls.delete(keyOf(x, y));
  }

  const has = (x: number, y: number): number => Number(walls.has(keyOf(x, y)));
  for (const { x, y, style } of walls.values())
    canvas.write(
      x,
      y,
      LINES.charAt(has(x, y - 1) + 2 * has(x, y + 1) + 4 * has(x - 1, y) + 8 * has(x + 1, y)),
      style,
    );
}
