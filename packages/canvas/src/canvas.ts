import { characters } from '@noggin/core/common/text';
import stringWidth from 'string-width';
import { paint, type Style, type TerminalCapabilities } from './capabilities.ts';
import { isNarrow } from './narrow.ts';

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

interface Cell {
  /** Empty for the right half of a wide character. */
  readonly text: string;
  readonly style: Style;
}

const PLAIN: Style = {};
const BLANK: Cell = { text: ' ', style: PLAIN };
/** The four corners, then the top, bottom, left and right sides. */
const BORDERS = { round: '╭╮╰╯──││', double: '╔╗╚╝══║║', solid: '▗▖▝▘▄▀▐▌' } as const;

export function textWidth(text: string): number {
  return isNarrow(text) ? text.length : stringWidth(text);
}

/** Breaks a text at spaces into lines of at most `width` columns, but for a word that is longer. */
export function wrapWords(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const [spaced] of text.matchAll(/\s*\S+/g)) {
    const longer = `${lines.at(-1)}${spaced}`;
    if (lines.length && !spaced.includes('\n') && textWidth(longer) <= width)
      lines[lines.length - 1] = longer;
    else lines.push(spaced.trimStart());
  }
  return lines;
}

/** The width of the widest of some texts. */
export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, textWidth(text)), 0);
}

/** The text in exactly this many columns: padded, or cut with an ellipsis. */
export function fit(text: string, width: number): string {
  let shown = text;
  if (textWidth(text) > width) {
    const kept = characters(text).slice(0, width);
    while (kept.length && textWidth(kept.join('')) >= width) kept.pop();
    shown = `${kept.join('')}…`;
  }
  return shown + ' '.repeat(Math.max(0, width - textWidth(shown)));
}

/** Like `fit`, but it cuts out the middle, since the end of a name may be all that tells two players apart. */
export function fitEnds(name: string, width: number): string {
  if (textWidth(name) <= width) return fit(name, width);
  const end = characters(name);
  while (textWidth(end.join('')) > Math.max(0, width - 1) / 2) end.shift();
  const tail = end.join('').trimStart();
  return fit(fit(name, width - textWidth(tail)).trimEnd() + tail, width);
}

/** A rectangle of styled characters, which also knows what a click on each of them means. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly #rows: Cell[][];
  readonly #targets: (Area & { target: number })[] = [];

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.#rows = Array.from({ length: height }, () => Array<Cell>(width).fill(BLANK));
  }

  /** Whatever falls outside is dropped. Returns the column after the text. */
  write(x: number, y: number, text: string, style: Style = PLAIN): number {
    let column = x;
    const narrow = isNarrow(text);
    for (const character of narrow ? text : characters(text)) {
      const width = narrow ? 1 : stringWidth(character);
      if (width > 0 && column + width <= this.width) this.#put(column, y, { text: character, style }, width);
      column += width;
    }
    return column;
  }

  /** Writes in the middle of an area, or that many rows below its middle. */
  center({ x, y, width, height }: Area, text: string, style?: Style, below = 0): void {
    this.write(
      x + Math.floor((width - textWidth(text)) / 2),
      y + Math.floor((height - 1) / 2) + below,
      text,
      style,
    );
  }

  fill({ x, y, width, height }: Area, character: string, style?: Style): void {
    for (let row = y; row < y + height; row++)
      this.write(x, row, character.repeat(Math.max(0, width)), style);
  }

  /** Draws a border and returns the area inside it. */
  box({ x, y, width, height }: Area, border: keyof typeof BORDERS, style?: Style): Area {
    const [topLeft, topRight, bottomLeft, bottomRight, top = '', bottom = '', left, right] = BORDERS[border];
    const inside = { x: x + 1, y: y + 1, width: width - 2, height: height - 2 };
    this.write(x, y, topLeft + top.repeat(inside.width) + topRight, style);
    for (let row = inside.y; row < y + height - 1; row++)
      this.write(x, row, left + ' '.repeat(inside.width) + right, style);
    this.write(x, y + height - 1, bottomLeft + bottom.repeat(inside.width) + bottomRight, style);
    return inside;
  }

  mark(area: Area, target: number): void {
    this.#targets.push({ ...area, target });
  }

  targetAt(column: number, row: number): number | undefined {
    return this.#targets.findLast(
      ({ x, y, width, height }) => column >= x && column < x + width && row >= y && row < y + height,
    )?.target;
  }

  /** The canvas cut into upright strips of about this width, none of which ends inside a wide character. */
  strips(width: number, capabilities: TerminalCapabilities): { width: number; lines: string[] }[] {
    const strips = [];
    for (let from = 0, to = 0; from < this.width; from = to) {
      to = Math.min(this.width, from + width);
      while (this.#rows.some((cells) => cells[to]?.text === '')) to++;
      strips.push({ width: to - from, lines: this.lines(capabilities, from, to) });
    }
    return strips;
  }

  /** Each row as text, from one column up to another. */
  lines(capabilities: TerminalCapabilities, from = 0, to = this.width): string[] {
    return this.#rows.map((row) => {
      const cells = row.slice(from, to);
      let line = '';
      let run = '';
      cells.forEach(({ text, style }, column) => {
        run += text;
        if (style === cells[column + 1]?.style) return;
        line += paint(run, style, capabilities);
        run = '';
      });
      return line;
    });
  }

  #put(column: number, y: number, cell: Cell, width: number): void {
    const row = this.#rows[y];
    if (!row || column < 0) return;
    // Half of a wide character can't stay behind.
    if (row[column]?.text === '') row[column - 1] = BLANK;
    if (row[column + width]?.text === '') row[column + width] = BLANK;
    row.fill({ text: '', style: cell.style }, column, column + width)[column] = cell;
  }
}
