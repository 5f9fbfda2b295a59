import { clamp } from '@noggin/core/common/values';
import type { Chart } from '@noggin/core/definition/chart';
import { BLOCKS } from '../bars.ts';
import { type Area, type Canvas, textWidth } from '../canvas.ts';
import type { TerminalCapabilities } from '../capabilities.ts';
import { type Plot, shareOf, toneOf } from './plot.ts';

const EIGHTHS = BLOCKS.length - 1;
const MOST_BAR_WIDTH = 6;
/** What the bars of each series are made of, where there is no colour to tell them apart. */
const PATTERNS = '█▒/o=x';

/** The columns for each point. With more points than columns it is less than one, and bars overlap. */
function pitchOf({ labels, series }: Chart, { width }: Area): number {
  const pitch = width / labels.length;
  return pitch < 1 ? pitch : Math.min(Math.floor(pitch), series.length * MOST_BAR_WIDTH + 4);
}

function columnOf(chart: Chart, area: Area, point: number): number {
  const pitch = pitchOf(chart, area);
  const margin = Math.floor((area.width - pitch * chart.labels.length) / 2);
  return area.x + Math.max(0, margin) + Math.floor((point + 0.5) * pitch);
}

function symbolOf(_: Chart, series: number, { colors, ascii }: TerminalCapabilities): string {
  return PATTERNS.charAt(colors && !ascii ? 0 : series % PATTERNS.length);
}

/** A bar's characters from the bottom up. Only a solid one can end inside a row. */
function stackFor(rows: number, symbol: string, { ascii }: TerminalCapabilities): string {
  if (rows === 0) return '';
  if (ascii || !BLOCKS.includes(symbol)) return symbol.repeat(Math.max(1, Math.round(rows)));
  const eighths = Math.max(1, Math.round(rows * EIGHTHS));
  return symbol.repeat(Math.floor(eighths / EIGHTHS)) + BLOCKS.charAt(eighths % EIGHTHS).trim();
}

function draw(canvas: Canvas, chart: Chart, area: Area, capabilities: TerminalCapabilities): void {
  const count = chart.series.length;
  const pitch = pitchOf(chart, area);
  const width = clamp(Math.floor((pitch - 1) / count), 1, MOST_BAR_WIDTH);
  const sideBySide = width * count <= pitch;
  const bottom = area.y + area.height - 1;
  const bars = chart.series.flatMap(({ values }, series) =>
    values.flatMap((value, point) => (value === undefined ? [] : { value, point, series })),
  );
  const showsValues =
    sideBySide && bars.every(({ value }) => textWidth(chart.format(value)) < (count > 1 ? width : pitch));
  // Where series share a column the taller bar goes behind, and where points do the taller one shows.
  bars.sort((a, b) => (pitch < 1 ? a.value - b.value : b.value - a.value));
  for (const { value, point, series } of bars) {
    const offset = sideBySide ? series * width - Math.floor((width * count) / 2) : 0;
    const x = columnOf(chart, area, point) + offset;
    const symbol = symbolOf(chart, series, capabilities);
    const stack = stackFor(shareOf(chart, value) * area.height, symbol, capabilities);
    [...stack].forEach((character, row) => {
      canvas.write(x, bottom - row, character.repeat(width), { tone: toneOf(series) });
    });
    if (!showsValues || !stack) continue;
    // A bar of full height has its value inside.
    const y = Math.max(area.y, bottom - stack.length);
    canvas.center({ x, y, width, height: 1 }, chart.format(value), {
      fill: stack.length === area.height ? toneOf(series) : undefined,
    });
  }
}

/** A bar for each value, with the series side by side and the values above them where there is room. */
export const barPlot: Plot = { columnOf, symbolOf, draw };
