import { range } from '@noggin/core/common/values';
import type { Chart } from '@noggin/core/definition/chart';
import { type Area, Canvas, fit, fitEnds, textWidth, widest } from '../canvas.ts';
import type { Style, TerminalCapabilities } from '../capabilities.ts';
import { barPlot } from './bar-plot.ts';
import { linePlot } from './line-plot.ts';
import { type Plot, toneOf } from './plot.ts';

const PLOTS: Readonly<Record<Chart['kind'], Plot>> = { bars: barPlot, lines: linePlot };
const DIM: Style = { dim: true };
/** A name in the legend is not cut shorter than this. The legend takes another row instead. */
const LEAST_NAME = 7;
const LEAST_ROWS_FOR_MIDDLE = 5;
const GAP = 2;

/** The rows with which a chart can still be read, and those that it can put to use. */
export const CHART_ROWS = { least: 8, most: 18 };

/** A chart, and where and how it is being drawn. */
interface Drawing {
  readonly canvas: Canvas;
  readonly chart: Chart;
  readonly cursor: number | undefined;
  readonly capabilities: TerminalCapabilities;
}

/** Writes the title, and each series' symbol, name and value at the cursor. Returns the rows that this took. */
function drawHeading({ canvas, chart, cursor, capabilities }: Drawing): number {
  const values = chart.series.map(({ values }) => {
    const value = cursor === undefined ? undefined : values[cursor];
    return value === undefined ? '' : chart.format(value);
  });
  if (chart.series.length < 2) {
    const [value = ''] = values;
    const title = fit(chart.title, canvas.width - GAP - textWidth(value)).trimEnd();
    canvas.write(canvas.write(0, 0, title, { bold: true }) + GAP, 0, value);
    return 1;
  }
  canvas.write(0, 0, fit(chart.title, canvas.width), { bold: true });
  // The room for values is kept even without a cursor, so that nothing moves when one comes.
  const beside = 2 + 1 + widest([chart.format(chart.high), ...values]) + GAP;
  const longest = widest(chart.series.map(({ name }) => name));
  const most = Math.max(1, Math.floor((canvas.width + GAP) / (beside + Math.min(LEAST_NAME, longest))));
  const rows = Math.ceil(chart.series.length / most);
  const perRow = Math.ceil(chart.series.length / rows);
  const pitch = Math.min(beside + longest, Math.floor((canvas.width + GAP) / perRow));
  chart.series.forEach(({ name }, series) => {
    const [x, y] = [(series % perRow) * pitch, 1 + Math.floor(series / perRow)];
    const symbol = PLOTS[chart.kind].symbolOf(chart, series, capabilities);
    canvas.write(x, y, symbol, { tone: toneOf(series), bold: true });
    const end = canvas.write(x + 2, y, fitEnds(name, pitch - beside).trimEnd());
    canvas.write(end + 1, y, values[series] as string, { bold: true });
  });
  return 1 + rows;
}

/** Draws both axes, and the values beside the upright one. Returns the area inside them. */
function drawAxes({ canvas, chart }: Drawing, headingRows: number): Area {
  const { low, high, format } = chart;
  const room = Math.max(1, canvas.height - headingRows - 2);
  const hasMiddle = room >= LEAST_ROWS_FOR_MIDDLE;
  // An odd number of rows has a middle one.
  const height = hasMiddle && room % 2 === 0 ? room - 1 : room;
  const top = headingRows + room - height;
  const ticks = new Map([
    [height - 1, format(low)],
    [0, format(high)],
  ]);
  const middle = (low + high) / 2;
  const isRounded = !Number.isInteger(middle) && format(middle) === format(Math.round(middle));
  if (hasMiddle && !isRounded) ticks.set((height - 1) / 2, format(middle));
  const left = widest([...ticks.values()]) + 1;
  for (const row of range(0, height - 1)) {
    const tick = ticks.get(row);
    canvas.write(0, top + row, `${(tick ?? '').padStart(left - 1)} ${tick ? '┤' : '│'}`, DIM);
  }
  const area = { x: left + 1, y: top, width: canvas.width - left - 1, height };
  canvas.write(left, top + height, `╰${'─'.repeat(area.width)}`, DIM);
  return area;
}

/** Writes the cursor's label, and as many others as fit at even steps. */
function drawLabels({ canvas, chart, cursor }: Drawing, area: Area, columns: readonly number[]): void {
  const spanOf = (point: number): { text: string; from: number; to: number } => {
    const text = chart.labels[point] as string;
    const width = textWidth(text);
    const from = Math.max(
      0,
      Math.min(canvas.width - width, (columns[point] as number) - Math.floor(width / 2)),
    );
    return { text, from, to: from + width };
  };
  const y = area.y + area.height + 1;
  const written = cursor === undefined ? [] : [spanOf(cursor)];
  for (const { text, from } of written) canvas.write(from, y, text, { bold: true });
  const pitch = ((columns.at(-1) as number) - (columns[0] as number)) / (columns.length - 1) || area.width;
  const labelWidth = widest(chart.labels);
  const step = pitch > labelWidth ? 1 : Math.ceil((labelWidth + 2 * GAP) / pitch);
  for (const point of range(0, columns.length - 1, step)) {
    const span = spanOf(point);
    if (written.some(({ from, to }) => span.from <= to && from <= span.to)) continue;
    canvas.write(span.from, y, span.text, DIM);
    written.push(span);
  }
}

/** Makes each column a click target for the point nearest to it. */
function markPoints(canvas: Canvas, area: Area, columns: readonly number[]): void {
  columns.forEach((column, point) => {
    const before = columns[point - 1];
    if (before === column) return;
    const x = before === undefined ? area.x : Math.floor((before + column) / 2) + 1;
    canvas.mark({ x, y: area.y, width: canvas.width - x, height: area.height + 2 }, point);
  });
}

/** A chart with its title, legend and axes, and with a cursor on one point if given. Its click targets are the points. */
export function drawChart(
  chart: Chart,
  size: Pick<Area, 'width' | 'height'>,
  capabilities: TerminalCapabilities,
  cursor?: number,
): Canvas {
  const canvas = new Canvas(size.width, size.height);
  const drawing = { canvas, chart, cursor, capabilities };
  const plot = PLOTS[chart.kind];
  const area = drawAxes(drawing, drawHeading(drawing));
  if (!chart.labels.length) return canvas;
  const columns = chart.labels.map((_, point) => plot.columnOf(chart, area, point));
  if (cursor !== undefined) {
    const x = columns[cursor] as number;
    canvas.fill({ ...area, x, width: 1 }, '│', DIM);
    canvas.write(x, area.y + area.height, '▲', { bold: true });
  }
  plot.draw(canvas, chart, area, capabilities);
  drawLabels(drawing, area, columns);
  markPoints(canvas, area, columns);
  return canvas;
}
