import { Canvas, fit, textWidth } from '@noggin/canvas';
import type { Style, TerminalCapabilities } from '@noggin/canvas/capabilities';
import { GOAL } from '@noggin/core/games/ingenious/pieces';
import { COLORS, type SeatScene } from '@noggin/core/ingenious';
import { en as words } from '../words/en.ts';
import { glyph } from './glyph.ts';

/** From this width on, a track has room for its colour's name. */
const NAMED_WIDTH = 33;

function writeName(canvas: Canvas, y: number, { name, active, forfeit }: SeatScene, width: number): void {
  const label = `${active ? '▸' : ' '} ${forfeit ? words.forfeited(name) : name}`;
  // Where a name is cut, its number stays: it may be all that tells two players apart.
  const number = textWidth(label) > width ? (/\d$/.exec(label)?.[0] ?? '') : '';
  canvas.write(0, y, fit(label, Math.max(1, width - number.length)) + number, { bold: active });
}

/** What a seat did in its last turn, at the right of a row. Returns the column where that starts. */
function writeLastTurn(
  canvas: Canvas,
  y: number,
  { lastTurn }: SeatScene,
  capabilities: TerminalCapabilities,
): number {
  if (!lastTurn) return canvas.width;
  const { gain, swapped } = lastTurn;
  const colors = COLORS.filter((color) => gain[color]);
  const parts: [text: string, style: Style][] = [
    ...colors.map((color): [string, Style] => [
      `+${gain[color]}${glyph(color, capabilities)}`,
      { fill: color },
    ]),
    ...(colors.length ? [] : [['+0', {}] as [string, Style]]),
    ...(swapped ? [[words.swapped, {}] as [string, Style]] : []),
  ];
  const start = canvas.width - parts.reduce((width, [text]) => width + text.length + 1, 0);
  parts.reduce((x, [text, style]) => canvas.write(x + 1, y, text, style), start);
  return start;
}

/** A line for each player who has moved lately, for when their tracks don't show. */
export function lastTurnsText(
  seats: readonly SeatScene[],
  width: number,
  capabilities: TerminalCapabilities,
): Canvas {
  const canvas = new Canvas(width, seats.length - 1);
  seats
    .filter(({ lastTurn }) => lastTurn)
    .forEach((seat, y) => {
      writeName(canvas, y, { ...seat, active: false }, writeLastTurn(canvas, y, seat, capabilities));
    });
  return canvas;
}

/** One player's name and six tracks, with the weakest colours marked. */
export function scoreText(seat: SeatScene, width: number, capabilities: TerminalCapabilities): Canvas {
  const canvas = new Canvas(width, 1 + COLORS.length);
  const digits = Math.max(2, ...COLORS.map((color) => `${Math.round(seat.score[color])}`.length));
  writeName(canvas, 0, seat, writeLastTurn(canvas, 0, seat, capabilities));
  COLORS.forEach((color, row) => {
    const y = row + 1;
    const points = Math.round(seat.score[color]);
    const weakest = seat.weakest.includes(color);
    let x = canvas.write(0, y, ` ${glyph(color, capabilities)} `, { fill: color }) + 1;
    if (width >= NAMED_WIDTH) x = canvas.write(x, y, words.color(color).padEnd(7), { bold: weakest });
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
export function scoreTableText(
  seats: readonly SeatScene[],
  width: number,
  capabilities: TerminalCapabilities,
): Canvas {
  const canvas = new Canvas(width, 1 + seats.length);
  const left = width - 3 * COLORS.length;
  COLORS.forEach((color, column) => {
    canvas.write(left + 3 * column, 0, ` ${glyph(color, capabilities)} `, { fill: color });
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
