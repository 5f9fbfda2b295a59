import type { Canvas } from './canvas.ts';
import type { Style, Tone } from './capabilities.ts';

const EIGHTHS = 8;
/** By how many eighths of the character they fill, from the bottom. */
export const BLOCKS = ' ▁▂▃▄▅▆▇█';

type Shade = Tone | undefined;

/** A character's two shades, and the eighths that the lower one takes. Of three, the thinner one at an end gives way. */
function split(column: readonly Shade[], from: number): [upper: Shade, lower: Shade, eighths: number] {
  const to = from + EIGHTHS - 1;
  let [above, below] = [1, 1];
  while (above < EIGHTHS && column[from + above] === column[from]) above++;
  while (below < EIGHTHS - above && column[to - below] === column[to]) below++;
  if (above === EIGHTHS) return [column[from], column[from], 0];
  return above >= below
    ? [column[from], column[from + above], EIGHTHS - above]
    : [column[to - below], column[to], below];
}

/** The style for a character. Keeping the last one where possible saves most of a picture's escape codes. */
function styleFor(upper: Shade, lower: Shade, last: Style): Style {
  if (!lower) return { tone: upper, inverse: true };
  if (upper !== lower)
    return last.fill === upper && last.tone === lower && !last.inverse ? last : { tone: lower, fill: upper };
  return last.fill === upper || (last.tone === upper && !last.inverse)
    ? last
    : { tone: last.fill, fill: upper };
}

/** Shapes to lay over a canvas, made of upright bars. A bar is one column wide, and ends on any eighth of a row. */
export class Bars {
  readonly #canvas: Canvas;
  readonly #columns: Shade[][];

  constructor(canvas: Canvas) {
    this.#canvas = canvas;
    this.#columns = Array.from({ length: canvas.width }, () =>
      Array(EIGHTHS * canvas.height).fill(undefined),
    );
  }

  /** `top` and `bottom` count rows from the canvas's upper edge. Whatever falls outside is dropped. */
  add(x: number, top: number, bottom: number, tone: Tone): void {
    const [from, to] = [top, bottom].map((edge) => Math.max(0, Math.round(edge * EIGHTHS)));
    this.#columns[x]?.fill(tone, from, to);
  }

  /** Writes every character that a bar touches. */
  draw(): void {
    for (let y = 0; y < this.#canvas.height; y++) {
      let style: Style = {};
      this.#columns.forEach((column, x) => {
        const [upper, lower, eighths] = split(column, y * EIGHTHS);
        if (!upper && !lower) return;
        style = styleFor(upper, lower, style);
        const filled = upper === lower && style.fill !== upper ? EIGHTHS : eighths;
        this.#canvas.write(x, y, BLOCKS.charAt(filled), style);
      });
    }
  }
}
