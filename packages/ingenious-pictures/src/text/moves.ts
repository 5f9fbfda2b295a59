import { Canvas, fitEnds } from '@noggin/canvas';
import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import type { IngeniousScene } from '@noggin/core/ingenious';
import { gainChips, writeAtRight } from './gain.ts';
import { glyph } from './glyph.ts';
import type { Size } from './scale.ts';

/** Two gains of one digit, such as ` +3● +2▲`. */
const GAIN_WIDTH = 8;
/** Below this width, the moves' numbers give way to the names. */
const NUMBERED_WIDTH = 28;

/** The moves that end at `end` and fit the size, a row each: its number, the tile, the player and the points. */
export function movesText(
  moves: IngeniousScene['moves'],
  end: number,
  { width, height }: Size,
  capabilities: TerminalCapabilities,
): Canvas {
  const canvas = new Canvas(width, height);
  const first = Math.max(0, end - height);
  moves.slice(first, end).forEach(({ name, placement, gain, text }, y) => {
    const number = width >= NUMBERED_WIDTH ? `${first + y + 1} `.padStart(4) : '';
    let x = canvas.write(0, y, number, { dim: true });
    for (const color of placement ? [placement.c0, placement.c1] : [])
      x = canvas.write(x, y, `${glyph(color, capabilities)} `, { fill: color });
    const room = Math.max(GAIN_WIDTH, Math.floor(width / 3));
    const right = writeAtRight(canvas, y, placement ? gainChips(gain, room, capabilities) : [[text, {}]]);
    const left = placement ? x + 1 : Math.min(x + 5, Math.max(x, right - GAIN_WIDTH));
    canvas.write(left, y, fitEnds(name, right - left));
  });
  return canvas;
}
