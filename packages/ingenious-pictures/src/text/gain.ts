import { type Canvas, textWidth } from '@noggin/canvas';
import type { Style, TerminalCapabilities } from '@noggin/canvas/capabilities';
import { COLORS, type Score } from '@noggin/core/ingenious';
import { glyph } from './glyph.ts';

/** Pieces of text, each in its style. */
export type Chips = readonly (readonly [text: string, style: Style])[];

/** The columns that chips take, with a space before each. */
export function widthOf(chips: Chips): number {
  return chips.reduce((width, [text]) => width + 1 + textWidth(text), 0);
}

/** The points by colour or, where that would take more than `room` columns, their sum. */
export function gainChips(gain: Score, room: number, capabilities: TerminalCapabilities): Chips {
  const colors = COLORS.filter((color) => gain[color]);
  const chips: Chips = colors.map((color) => {
    const [points, symbol] = [`+${gain[color]}`, glyph(color, capabilities)];
    // After a number, an O or a B would read as one more digit.
    return [capabilities.ascii ? symbol + points : points + symbol, { fill: color }];
  });
  const sum = colors.reduce((total, color) => total + gain[color], 0);
  return sum && widthOf(chips) <= room ? chips : [[`+${sum}`, { dim: !sum }]];
}

/** Writes chips at the right end of a row, and returns the columns that are left before them. */
export function writeAtRight(canvas: Canvas, y: number, chips: Chips): number {
  const start = canvas.width - widthOf(chips);
  chips.reduce((x, [text, style]) => canvas.write(x + 1, y, text, style), start);
  return start;
}
