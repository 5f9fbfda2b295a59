// Cells of one row each, for a window that is too low for anything else.
import type { Canvas } from '@noggin/canvas';
import { canShade, type Style, type TerminalCapabilities } from '@noggin/canvas/capabilities';
import { glyph } from '../glyph.ts';
import type { Scale } from '../scale.ts';
import { type CellPicture, HIGHLIGHT, isRaised, MARKS } from './cell.ts';
import { plainStyleOf } from './walls.ts';

const BRACKET: Style = { fill: 'white', bold: true };

/** A brick, whose low block leaves a gap above itself, or else the lower half of a hexagon in lines. */
function drawFree(
  canvas: Canvas,
  { x, y, lit }: CellPicture,
  spaced: boolean,
  capabilities: TerminalCapabilities,
): void {
  const style: Style = { tone: lit ? 'grey' : 'slate', fill: 'black' };
  if (!canShade(capabilities)) canvas.write(x - 1, y, '\\_/', lit ? { bold: true } : { dim: true });
  else if (spaced) canvas.write(x - 2, y, ' ▆▆▆ ', style);
  else canvas.write(x - 1, y, ' ▆▆ ', style);
}

function drawTaken(
  canvas: Canvas,
  cell: CellPicture,
  spaced: boolean,
  capabilities: TerminalCapabilities,
): void {
  const { x, y, color, mark, twin } = cell;
  if (!color) return;
  const [left, right] = MARKS[isRaised(cell) ? 'none' : mark];
  const style = capabilities.colors ? plainStyleOf(cell) : { ...plainStyleOf(cell), bold: true };
  canvas.write(x - 1, y, `${left}${glyph(color, capabilities)}${right}`, style);
  const joint = capabilities.colors ? ' ' : '─';
  if (spaced && twin?.y === y && twin.x > x) canvas.write(x + 2, y, joint, style);
  if (mark !== 'none') return;
  const shaded = canShade(capabilities);
  const cuts = shaded || (!spaced && capabilities.colors && !capabilities.ascii);
  // A plain cell's sides are cut back, which parts it from its neighbours, except on the side of its twin.
  for (const side of [-1, 1]) {
    const joined = twin && (!spaced || twin.y <= y) && Math.sign(twin.x - x) === side;
    const edge = spaced ? '▇' : side < 0 ? '▐' : '▌';
    if (joined) canvas.write(x + side, y, twin.y === y ? joint : ' ', style);
    else if (cuts) canvas.write(x + side, y, edge, { tone: color, fill: shaded ? 'black' : undefined });
  }
}

/** Every cell is three columns wide, with its symbol in the middle. */
export function drawStrips(
  canvas: Canvas,
  cells: readonly CellPicture[],
  { across }: Scale,
  capabilities: TerminalCapabilities,
): void {
  const spaced = across > 3;
  for (const cell of cells) drawFree(canvas, cell, spaced, capabilities);
  for (const cell of cells) drawTaken(canvas, cell, spaced, capabilities);

  // Brackets stand in the gaps, if there are any, and halves that lie side by side share one pair.
  const reach = spaced ? 2 : 1;
  for (const { x, y, mark, twin } of cells.filter(isRaised)) {
    const [left = '', right = ''] = MARKS[mark];
    const style = canShade(capabilities) ? BRACKET : HIGHLIGHT;
    const side = twin?.y === y ? Math.sign(twin.x - x) : 0;
    if (side >= 0) canvas.write(x - reach, y, left, style);
    if (side <= 0) canvas.write(x + reach, y, right, style);
  }

  // Among so many small cells, arrows beside the board lead the eye to the tile in the air.
  const aimed = cells.find(({ mark }) => mark === 'aimed') ?? cells.find(({ mark }) => mark === 'refused');
  if (!aimed) return;
  const line = cells.filter(({ y }) => y === aimed.y).map(({ x }) => x);
  const [left, right] = [Math.min(...line) - 4, Math.max(...line) + 4];
  if (left >= 0) canvas.write(left, aimed.y, '▸', { bold: true });
  canvas.write(right, aimed.y, '◂', { bold: true });
}
