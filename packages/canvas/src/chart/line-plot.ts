import { range } from '@noggin/core/common/values';
import type { Chart, Series } from '@noggin/core/definition/chart';
import type { Area, Canvas } from '../canvas.ts';
import type { TerminalCapabilities } from '../capabilities.ts';
import { type Plot, shareOf, toneOf } from './plot.ts';

/** Lines are drawn in Braille, which has this many dots to a character. */
const DOTS = { across: 2, down: 4 };
const BLANK_BRAILLE = 0x2800;
/** Each dot's bit in a Braille character, row by row. */
const DOT_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
const UPPER_DOTS = 0x1b;
const LOWER_DOTS = 0xe4;
const MIDDLE_DOTS = 0x36;
/** The columns between two symbols on a line. Without colour they alone tell the lines apart. */
const SYMBOL_PITCH = { colored: 14, plain: 6 };
/** A lone line has a symbol on each point if they are at least this many columns apart. */
const POINT_PITCH = 3;

/** In dots, from the area's top left. */
interface Dot {
  readonly x: number;
  readonly y: number;
}

function dotColumn({ labels }: Chart, { width }: Area, point: number): number {
  const share = labels.length > 1 ? point / (labels.length - 1) : 0.5;
  return Math.round(share * (width * DOTS.across - 1));
}

function pointsOf(chart: Chart, area: Area, { values }: Series): Dot[] {
  return values.flatMap((value, point) =>
    value === undefined
      ? []
      : {
          x: dotColumn(chart, area, point),
          y: Math.round((1 - shareOf(chart, value)) * (area.height * DOTS.down - 1)),
        },
  );
}

/** Every dot of the straight lines from each point to the next. */
function join(points: readonly Dot[]): Dot[] {
  return points.flatMap((to, index) => {
    const from = points[index - 1] ?? to;
    const steps = Math.max(1, to.x - from.x, Math.abs(to.y - from.y));
    return range(1, steps).map((step) => ({
      x: Math.round(from.x + ((to.x - from.x) * step) / steps),
      y: Math.round(from.y + ((to.y - from.y) * step) / steps),
    }));
  });
}

function cellOf(area: Area, { x, y }: Dot): [column: number, row: number] {
  return [area.x + Math.floor(x / DOTS.across), area.y + Math.floor(y / DOTS.down)];
}

function characterFor(bits: number, { ascii }: TerminalCapabilities): string {
  if (!ascii) return String.fromCharCode(BLANK_BRAILLE + bits);
  if (!(bits & ~MIDDLE_DOTS)) return '-';
  if (!(bits & LOWER_DOTS)) return "'";
  return bits & UPPER_DOTS ? ':' : '.';
}

/** The dots of a line that carry its symbol. Each series has other columns, so that none hides another's. */
function markedDots(
  chart: Chart,
  area: Area,
  series: number,
  points: readonly Dot[],
  { colors }: TerminalCapabilities,
): readonly Dot[] {
  if (points.length === 1) return points;
  const count = chart.series.length;
  if (count === 1) return points.length * POINT_PITCH <= area.width ? points : [];
  const pitch = SYMBOL_PITCH[colors ? 'colored' : 'plain'];
  const dots = join(points);
  return range(Math.floor(((series + 0.5) * pitch) / count), area.width - 1, pitch).flatMap((column) => {
    const inColumn = dots.filter(({ x }) => Math.floor(x / DOTS.across) === column);
    return inColumn[Math.floor(inColumn.length / 2)] ?? [];
  });
}

function symbolOf({ series }: Chart, index: number): string {
  return series.length > 1 ? `${index + 1}` : '●';
}

function draw(canvas: Canvas, chart: Chart, area: Area, capabilities: TerminalCapabilities): void {
  // The first series is drawn last, so that it lies on top.
  const lines = chart.series
    .map((each, series) => ({ series, points: pointsOf(chart, area, each) }))
    .reverse();
  const bitsByCell = new Map<string, number>();
  for (const { series, points } of lines) {
    const style = { tone: toneOf(series), bold: true };
    for (const dot of join(points)) {
      const cell = cellOf(area, dot);
      const bit = DOT_BITS[(dot.y % DOTS.down) * DOTS.across + (dot.x % DOTS.across)] as number;
      const bits = bit | (bitsByCell.get(cell.join()) ?? 0);
      bitsByCell.set(cell.join(), bits);
      canvas.write(...cell, characterFor(bits, capabilities), style);
    }
  }
  for (const { series, points } of lines)
    for (const dot of markedDots(chart, area, series, points, capabilities))
      canvas.write(...cellOf(area, dot), symbolOf(chart, series), { tone: toneOf(series), bold: true });
}

/** A line for each series. Where there are several, each has its number on it. */
export const linePlot: Plot = {
  columnOf: (chart, area, point) => area.x + Math.floor(dotColumn(chart, area, point) / DOTS.across),
  symbolOf,
  draw,
};
