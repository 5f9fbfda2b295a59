// Cells of one row each, for a window that is too low for anything else.
import type { Canvas } from '@noggin/canvas';
import { canShade, type Style, type TerminalCapabilities } from '@noggin/canvas/capabilities';
import { glyph } from '../glyph.ts';
import type { Scale } from '../scale.ts';
import { type CellPicture, HIGHLIGHT, isRaised, MARKS } from './cell.ts';
import { plainStyleOf } from './walls.ts';

/** The block leaves a gap above itself, which keeps the rows apart. */
const FREE: Style = { tone: 'slate', fill: 'black' };
const INVITING: Style = { tone: 'grey', fill: 'black' };
const BRACKET: Style = { fill: 'white', bold: true };

export function drawStrips(
  canvas: Canvas,
  cells: readonly CellPicture[],
  { across }: Scale,
  capabilities: TerminalCapabilities,
): void {
  const shaded = canShade(capabilities);
  const width = across - 1;
  const startOf = ({ x }: CellPicture): number => x + 2 - width;

  for (const cell of cells) {
    if (shaded) canvas.write(startOf(cell) - 1, cell.y, ` ${'▆'.repeat(width)} `, cell.lit ? INVITING : FREE);
    else canvas.write(cell.x, cell.y, cell.lit ? '○' : '·', { dim: !cell.lit });
  }

  for (const cell of cells) {
    const { x, y, color, mark, twin } = cell;
    if (!color) continue;
    const [left, right] = MARKS[isRaised(cell) ? 'none' : mark];
    const style = plainStyleOf(cell);
    canvas.write(startOf(cell), y, `${left}${glyph(color, capabilities)}${right}`.slice(-width), style);
    // A plain cell's shoulders are low, which parts it from the cells above, except on the side of its twin.
    const shoulders = shaded && mark === 'none' ? [1, -1].slice(0, width - 1) : [];
    for (const side of shoulders) {
      const joined = twin && twin.y <= y && Math.sign(twin.x - x) === side;
      if (!joined) canvas.write(x + side, y, '▆', { tone: color, fill: 'black' });
    }
    if (twin?.y === y && twin.x > x) canvas.write(x + 2, y, capabilities.colors ? ' ' : '─', style);
  }

  // Brackets stand in the gaps, and halves that lie side by side share one pair.
  for (const cell of cells.filter(isRaised)) {
    const { x, y, mark, twin } = cell;
    const [left = '', right = ''] = MARKS[mark];
    const style = shaded ? BRACKET : HIGHLIGHT;
    const side = twin?.y === y ? Math.sign(twin.x - x) : 0;
    if (side >= 0) canvas.write(startOf(cell) - 1, y, left, style);
    if (side <= 0) canvas.write(x + 2, y, right, style);
  }

  // Among so many small cells, arrows beside the board lead the eye to the tile in the air.
  const aimed = cells.find(({ mark }) => mark === 'aimed') ?? cells.find(({ mark }) => mark === 'refused');
  if (!aimed) return;
  const line = cells.filter(({ y }) => y === aimed.y).map(({ x }) => x);
  const [left, right] = [Math.min(...line) - width - 1, Math.max(...line) + 4];
  if (left >= 0) canvas.write(left, aimed.y, '▸', { bold: true });
  canvas.write(right, aimed.y, '◂', { bold: true });
}
