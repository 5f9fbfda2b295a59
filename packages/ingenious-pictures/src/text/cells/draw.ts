import type { Canvas } from '@noggin/canvas';
import { canShade, type Style, type TerminalCapabilities } from '@noggin/canvas/capabilities';
import { glyph } from '../glyph.ts';
import type { Scale } from '../scale.ts';
import { type CellPicture, MARKS } from './cell.ts';
import { drawHexagons, shadeOf } from './hexagons.ts';
import { drawStrips } from './strips.ts';
import { drawWalls, plainStyleOf } from './walls.ts';

/** The style for text on a cell. */
export function styleOf(cell: CellPicture, capabilities: TerminalCapabilities): Style {
  return canShade(capabilities) ? { fill: shadeOf(cell) } : plainStyleOf(cell);
}

/** Draws cells in the best way that the scale and the terminal allow. `lift` moves their symbols up by that many rows. */
export function drawCells(
  canvas: Canvas,
  cells: readonly CellPicture[],
  scale: Scale,
  capabilities: TerminalCapabilities,
  lift = 0,
): void {
  if (scale.down === 1) {
    drawStrips(canvas, cells, scale, capabilities);
    return;
  }
  (canShade(capabilities) ? drawHexagons : drawWalls)(canvas, cells, scale);

  const gap = scale.across > 6 ? ' ' : '';
  for (const cell of cells) {
    const { x, y, color, mark, lit } = cell;
    if (!color && !lit && mark === 'none') continue;
    const symbol = color ? glyph(color, capabilities) : lit ? '○' : ' ';
    const [left, right] = MARKS[mark];
    const text = `${left}${gap}${symbol}${gap}${right}`;
    canvas.write(x - 1 - gap.length, y - lift, text, styleOf(cell, capabilities));
  }
}
