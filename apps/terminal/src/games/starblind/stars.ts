import type { Canvas } from '@noggin/canvas';
import type { Star } from '@noggin/core/starblind';

/** The columns from one star to the next, with padding and without. */
export const STAR_PITCH = { wide: 5, narrow: 3 };
/** The columns at the left, for the number of a guess. */
export const MARGIN = 3;
/** Marks a colour that is ruled out. */
export const CROSS = '×';

export function writeStar(
  canvas: Canvas,
  x: number,
  y: number,
  { letter, color }: Star,
  wide: boolean,
  ruledOut = false,
): void {
  const text = `${ruledOut ? CROSS : '★'}${letter}`;
  canvas.write(x, y, wide ? ` ${text} ` : text, ruledOut ? { dim: true } : { fill: color, bold: true });
}
