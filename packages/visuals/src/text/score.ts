import { COLORS, type SeatScene } from '@noggin/core/ingenious';
import { GOAL } from '@noggin/core/internal';
import { Canvas, fit, textWidth } from './canvas.ts';
import type { Look } from './look.ts';
import { glyph } from './symbols.ts';

/** From this width on, a track has room for its colour's name. */
const NAMED_WIDTH = 33;

function writeName(canvas: Canvas, y: number, { name, active, forfeit }: SeatScene, width: number): void {
  const label = `${active ? '▸' : ' '} ${name}${forfeit ? ' (forfeit)' : ''}`;
  // Where a name is cut, its number stays: it may be all that tells two players apart.
  const number = textWidth(label) > width ? (/\d$/.exec(label)?.[0] ?? '') : '';
  canvas.write(0, y, fit(label, width - number.length) + number, { bold: active });
}

/** One player's name and six tracks, with the weakest colours marked. */
export function scoreText(seat: SeatScene, width: number, look: Look): Canvas {
  const canvas = new Canvas(width, 1 + COLORS.length);
  const digits = Math.max(2, ...COLORS.map((color) => `${Math.round(seat.score[color])}`.length));
  writeName(canvas, 0, seat, width);
  COLORS.forEach((color, row) => {
    const y = row + 1;
    const points = Math.round(seat.score[color]);
    const weakest = seat.weakest.includes(color);
    let x = canvas.write(0, y, ` ${glyph(color, look)} `, { fill: color }) + 1;
    if (width >= NAMED_WIDTH) x = canvas.write(x, y, color.padEnd(7), { bold: weakest });
    const length = Math.min(2 * GOAL, width - x - digits - 2);
    const track = length < GOAL ? length : length - (length % GOAL);
    const filled = Math.ceil((Math.min(GOAL, points) / GOAL) * track);
    x = canvas.write(x, y, '▇'.repeat(filled), { tone: color });
    x = canvas.write(x, y, '·'.repeat(track - filled), { dim: true });
    canvas.write(x + 1, y, `${`${points}`.padStart(digits)}${weakest ? '◂' : ''}`, { bold: weakest });
  });
  return canvas;
}

/** Every player's score on one line, for when there is no room for all their tracks. */
export function scoreTableText(seats: readonly SeatScene[], width: number, look: Look): Canvas {
  const canvas = new Canvas(width, 1 + seats.length);
  const left = width - 3 * COLORS.length;
  COLORS.forEach((color, column) => {
    canvas.write(left + 3 * column, 0, ` ${glyph(color, look)} `, { fill: color });
  });
  seats.forEach((seat, row) => {
    writeName(canvas, row + 1, seat, left - 1);
    COLORS.forEach((color, column) => {
      const weakest = seat.weakest.includes(color);
      const points = `${Math.round(seat.score[color])}`;
      canvas.write(left + 3 * column + 2 - points.length, row + 1, points, {
        bold: weakest,
        underline: weakest,
      });
    });
  });
  return canvas;
}
