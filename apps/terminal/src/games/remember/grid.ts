import { type Area, Canvas } from '@noggin/canvas';
import type { RememberScene, RememberTile } from '@noggin/core/remember';
import type { Size } from '../../screen/size.ts';
import type { RememberWords } from './words/en.ts';

/** Shades and not colours carry the fade, so it shows on any background and with no colour at all. */
const SHADES = '░▒▓█';

function shade(strength: number): string {
  return SHADES.charAt(Math.ceil(strength * SHADES.length) - 1);
}

function drawTile(
  canvas: Canvas,
  area: Area,
  { name, key, blink, echo, mark }: RememberTile,
  cursor: boolean,
  words: RememberWords,
): void {
  if (blink > 0) {
    canvas.fill(area, shade(blink), { tone: 'orange' });
    return;
  }
  const inside = canvas.box(area, cursor ? 'double' : 'round', cursor ? { bold: true } : { dim: true });
  if (mark) {
    const fill = mark === 'wrong' ? 'red' : 'green';
    canvas.fill(inside, ' ', { fill });
    canvas.center(inside, mark === 'wrong' ? words.wrongTile : words.rightTile, { fill, bold: true });
  } else if (echo > 0) canvas.fill(inside, shade(echo * 0.75), { tone: 'green' });
  else canvas.center(inside, key ?? name, { dim: true });
}

/** Its click targets are the tiles. */
export function drawGrid({ grid, tiles, cursor }: RememberScene, room: Size, words: RememberWords): Canvas {
  const height = Math.min(9, Math.floor(room.height / grid), Math.floor((room.width / grid - 2) / 2));
  const width = 2 * height + 1;
  const canvas = new Canvas(grid * (width + 1) - 1, grid * height);
  tiles.forEach((tile, index) => {
    const area = { x: (index % grid) * (width + 1), y: Math.floor(index / grid) * height, width, height };
    drawTile(canvas, area, tile, index === cursor, words);
    if (tile.order)
      canvas.center(area, ` ${tile.order} `, { inverse: true, bold: true }, -Number(Boolean(tile.mark)));
    canvas.mark(area, index);
  });
  return canvas;
}

/** The help's picture: a small grid, with a number on each tile of its sequence. */
export function drawExample({ grid, tiles }: RememberScene): Canvas {
  const [width, height] = [7, 3];
  const canvas = new Canvas(grid * (width + 1) - 1, grid * height);
  tiles.forEach(({ key }, index) => {
    const area = { x: (index % grid) * (width + 1), y: Math.floor(index / grid) * height, width, height };
    const inside = canvas.box(area, 'round', key ? { tone: 'orange' } : { dim: true });
    if (key) canvas.center(inside, `  ${key}  `, { fill: 'orange', bold: true });
  });
  return canvas;
}
