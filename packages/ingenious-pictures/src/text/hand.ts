import { type Area, Canvas } from '@noggin/canvas';
import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import { HAND_SIZE } from '@noggin/core/games/ingenious/pieces';
import type { Tile } from '@noggin/core/ingenious';
import { drawCells } from './cells/draw.ts';
import { glyph } from './glyph.ts';
import { SCALES, type Scale, type Size } from './scale.ts';

/** A tile of one row, with its number and the brackets that show it as chosen. */
const SMALL_SLOT: Size = { width: 9, height: 1 };
/** Those with room for the rim of the chosen tile, and for more of a shape than a row of text has. */
const TILE_SCALES = SCALES.filter(({ across, down, margin }) => across > 4 && 2 * margin >= down);
/** The most columns between two slots. */
const MOST_GAP = 4;

/** A covered tile is `undefined`. */
type Hand = readonly (Tile | undefined)[];

function slotAt({ across, margin }: Scale): Size {
  return { width: 2 * across + 2, height: 2 * margin + 1 };
}

/** One line of tiles if the width allows it, or else two or three with a row between them. */
function gridOf(slot: Size, width: number): { perRow: number; height: number } {
  const perRow = [HAND_SIZE, 3].find((count) => count * slot.width <= width) ?? 2;
  return { perRow, height: (HAND_SIZE / perRow) * (slot.height + 1) - 1 };
}

function drawSmall(
  canvas: Canvas,
  { x, y }: Area,
  tile: Tile | undefined,
  chosen: boolean,
  capabilities: TerminalCapabilities,
): void {
  canvas.write(x + 1, y, chosen ? '[      ]' : '', { bold: true });
  if (!tile) canvas.write(x + 2, y, '▒▒▒▒▒▒', { dim: true });
  (tile ? [tile.c0, tile.c1] : []).forEach((color, half) => {
    canvas.write(x + 2 + 3 * half, y, ` ${glyph(color, capabilities)} `, { fill: color });
  });
  if (tile && !capabilities.colors) canvas.write(x + 4, y, '──');
}

function drawLarge(
  canvas: Canvas,
  { x, y }: Area,
  tile: Tile | undefined,
  chosen: boolean,
  scale: Scale,
  capabilities: TerminalCapabilities,
): void {
  const left = { x: x + 1 + scale.across / 2, y: y + scale.margin };
  const right = { ...left, x: left.x + scale.across };
  const mark = chosen ? 'chosen' : 'none';
  const halves = [
    { ...left, twin: right, color: tile?.c0, mark },
    { ...right, twin: left, color: tile?.c1, mark },
  ] as const;
  drawCells(canvas, halves, scale, capabilities);
  if (!tile) canvas.write(left.x - 1, left.y, '▒'.repeat(scale.across + 3), { dim: true });
}

/** The tiles with their numbers, as large as the room allows, down to a row of text each. Its click targets are the tiles. */
export function handText(
  hand: Hand,
  selected: number | undefined,
  room: Size,
  capabilities: TerminalCapabilities,
): Canvas {
  const scale = TILE_SCALES.find((each) => {
    const { height, perRow } = gridOf(slotAt(each), room.width);
    return perRow > 2 && height <= room.height;
  });
  const slot = scale ? slotAt(scale) : SMALL_SLOT;
  const { perRow, height } = gridOf(slot, room.width);
  const pitch = Math.min(slot.width + MOST_GAP, Math.floor(room.width / perRow));
  const canvas = new Canvas((perRow - 1) * pitch + slot.width, height);
  hand.forEach((tile, index) => {
    const area = { ...slot, x: (index % perRow) * pitch, y: Math.floor(index / perRow) * (slot.height + 1) };
    const chosen = index === selected;
    if (scale) drawLarge(canvas, area, tile, chosen, scale, capabilities);
    else drawSmall(canvas, area, tile, chosen, capabilities);
    canvas.write(area.x, area.y + (scale?.margin ?? 0), `${index + 1}`, {
      inverse: chosen && !scale,
      bold: chosen,
      dim: !chosen,
    });
    canvas.mark(area, index);
  });
  return canvas;
}
