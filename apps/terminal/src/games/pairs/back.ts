import type { Area, Canvas } from '@noggin/canvas';
import { Bars } from '@noggin/canvas/bars';
import { canShade, type Style, type TerminalCapabilities } from '@noggin/canvas/capabilities';
import { range } from '@noggin/core/common/values';

const EMBLEM: Style = { tone: 'yellow', fill: 'purple', bold: true };
/** A star's sides are straight at 1, and more hollow below that. */
const HOLLOW = 0.6;
/** From this size on, a back has room for a star, and then for a frame around that. */
const LEAST_STAR = { width: 6, height: 4 };
const LEAST_FRAME = { width: 12, height: 7 };

function isAtLeast(area: Area, { width, height }: { width: number; height: number }): boolean {
  return area.width >= width && area.height >= height;
}

/** Diamonds, with one of them in the middle. */
function drawLattice(canvas: Canvas, { x, y, width, height }: Area, style: Style): void {
  const shift = width / 2 + Math.floor(height / 2);
  for (const row of range(0, height - 1)) {
    const line = range(0, width - 1).map((column) => ((column + row + shift) % 2 ? '╲' : '╱'));
    canvas.write(x, y + row, line.join(''), style);
  }
}

/** A star of four points with hollow sides, as on the web's cards, on a diamond that is clear of the lattice. */
function drawStar(canvas: Canvas, { x, y, width, height }: Area): void {
  const bars = new Bars(canvas);
  const radius = Math.min(width / 2, height);
  const middle = y + height / 2;
  for (const column of range(width / 2 - radius, width / 2 + radius - 1)) {
    const offset = (Math.abs(column + 0.5 - width / 2) - 1 / 3) / radius;
    const clear = ((1 - offset) * radius) / 2;
    const reach = Math.max(1 / 8, ((1 - offset ** HOLLOW) ** (1 / HOLLOW) * radius) / 2);
    bars.add(x + column, Math.floor(middle - clear), Math.ceil(middle + clear), 'purple');
    bars.add(x + column, middle - reach, middle + reach, 'yellow');
  }
  bars.draw();
}

/** The emblem as a line drawing, with a space on either side that parts it from the lattice. */
function drawDiamond(canvas: Canvas, area: Area): void {
  const radius = Math.min(area.width, area.height) / 2;
  const margin = area.width > 2 * radius ? ' ' : '';
  for (const row of range(0, radius - 1)) {
    const body = '▓'.repeat(2 * (radius - 1 - row));
    canvas.center(area, `${margin}╱${body}╲${margin}`, EMBLEM, -row);
    canvas.center(area, `${margin}╲${body}╱${margin}`, EMBLEM, row + 1);
  }
}

/** The picture on a card's back, with as much detail as the area has room for. */
export function drawBack(canvas: Canvas, area: Area, capabilities: TerminalCapabilities): void {
  const pattern: Style = { tone: 'lilac', fill: 'purple', dim: !capabilities.colors };
  const inside = isAtLeast(area, LEAST_FRAME) ? canvas.box(area, 'round', pattern) : area;
  drawLattice(canvas, inside, pattern);
  if (inside.width < 2) return;
  if (inside.height % 2) canvas.center(inside, inside.width > 4 ? ' ◂▸ ' : '◂▸', EMBLEM);
  else if (canShade(capabilities) && isAtLeast(inside, LEAST_STAR)) drawStar(canvas, inside);
  else drawDiamond(canvas, inside);
}
