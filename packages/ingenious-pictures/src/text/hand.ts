import { Canvas } from '@noggin/canvas';
import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import type { Tile } from '@noggin/core/ingenious';
import { glyph } from './glyph.ts';

const SLOT = 9;

/** The tiles with their numbers, in one row or two. A covered tile is `undefined`. Its click targets are the tiles. */
export function handText(
  hand: readonly (Tile | undefined)[],
  selected: number | undefined,
  width: number,
  capabilities: TerminalCapabilities,
): Canvas {
  const perRow = width >= 6 * (SLOT + 1) ? 6 : 3;
  const slot = Math.min(SLOT + 2, Math.floor(width / perRow));
  const canvas = new Canvas(width, perRow === 6 ? 1 : 3);
  hand.forEach((tile, index) => {
    const area = { x: (index % perRow) * slot, y: Math.floor(index / perRow) * 2, width: slot, height: 1 };
    const chosen = index === selected;
    let x = canvas.write(area.x, area.y, `${index + 1}`, { inverse: chosen, dim: !chosen });
    x = canvas.write(x, area.y, chosen ? '[' : ' ', { bold: true });
    if (!tile) x = canvas.write(x, area.y, '▒▒▒▒▒▒', { dim: true });
    for (const color of tile ? [tile.c0, tile.c1] : [])
      x = canvas.write(x, area.y, ` ${glyph(color, capabilities)} `, { fill: color });
    if (chosen) canvas.write(x, area.y, ']', { bold: true });
    canvas.mark(area, index);
  });
  return canvas;
}
