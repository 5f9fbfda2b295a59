import type { Canvas } from '@noggin/canvas';
import type { Star } from '@noggin/core/starblind';

/** The columns from one star to the next, with padding and without. */
export const STAR_PITCH = { wide: 5, narrow: 3 };
/** The columns at the left, for the number of a guess. */
export const MARGIN = 3;

export function writeStar(
  canvas: Canvas,
  x: number,
  y: number,
  { letter, color }: Star,
  wide: boolean,
): void {
  canvas.write(x, y, wide ? ` ★${letter} ` : `★${letter}`, { fill: color, bold: true });
}
