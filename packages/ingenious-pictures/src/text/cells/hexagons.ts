// Cells as hexagons of block characters. They lie on a dark ground of their own, since the terminal's background is unknown.
import type { Canvas } from '@noggin/canvas';
import { Bars } from '@noggin/canvas/bars';
import type { Tone } from '@noggin/canvas/capabilities';
import type { Scale } from '../scale.ts';
import { type CellPicture, isOutline, isRaised, type Mark } from './cell.ts';

/** A hand has no ground around it, so white would not show there on a light terminal. */
const RIMS: Partial<Record<Mark, Tone>> = {
  aimed: 'white',
  chosen: 'cyan',
  refused: 'grey',
  hint: 'cyan',
  played: 'grey',
};
/** The rows between the sloping sides of two cells, and the rows by which such a side drops in a column. */
const GAP = 3 / 4;
const SLOPE = 1 / 4;

/** How many rows a cell reaches above and below the middle of its symbol, this many columns from it. */
function reachOf(offset: number, { across, down }: Scale): number {
  // A character has two shades at most, so the sides of the smallest cell stay within its symbol's row.
  const gap = across === 4 ? 1 : GAP;
  return (down - gap + (across / 2) * SLOPE) / 2 - Math.abs(offset) * SLOPE;
}

/** The rows between a cell and the one that lies aslant below it. */
function gapAt(scale: Scale): number {
  return scale.down - reachOf(1, scale) - reachOf(scale.across / 2 - 1, scale);
}

export function shadeOf({ color, lit }: CellPicture): Tone {
  if (lit) return color ? 'white' : 'grey';
  return color ?? 'slate';
}

/** A cell grown over the gap on every side. */
function addRim(bars: Bars, { x, y, mark }: CellPicture, scale: Scale): void {
  const gap = gapAt(scale);
  for (let offset = -scale.across / 2; offset <= scale.across / 2; offset++) {
    const reach = reachOf(offset, scale);
    bars.add(x + offset, y + 0.5 - reach - gap, y + 0.5 + reach + gap, RIMS[mark] ?? 'black');
  }
}

/** A cell, which closes the gap on the side of its twin. */
function addBody(bars: Bars, cell: CellPicture, scale: Scale): void {
  const { x, y, twin = cell } = cell;
  const side = Math.sign(twin.x - x);
  const edge = scale.across / 2 - 1;
  const last = edge + Number(twin.y === y && side > 0);
  for (let offset = -edge; offset <= last; offset++) {
    const reach = reachOf(Math.min(edge, offset), scale);
    const joint = offset * side > 0 ? gapAt(scale) / 2 : 0;
    const top = y + 0.5 - reach - (twin.y < y ? joint : 0);
    bars.add(x + offset, top, y + 0.5 + reach + (twin.y > y ? joint : 0), shadeOf(cell));
  }
}

export function drawHexagons(canvas: Canvas, cells: readonly CellPicture[], scale: Scale): void {
  const bars = new Bars(canvas);
  const layers = [
    cells.filter((cell) => !isRaised(cell)),
    cells.filter(isOutline),
    cells.filter((cell) => isRaised(cell) && !isOutline(cell)),
  ];
  for (const layer of layers) {
    for (const cell of layer) addRim(bars, cell, scale);
    for (const cell of layer) addBody(bars, cell, scale);
  }
  bars.draw();
}
