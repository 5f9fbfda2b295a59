// A chart is placed in percent and lettered in HTML, so it fills any box without being measured or stretching its text.
import { clamp } from '@noggin/core/common/values';
import type { Chart, Series } from '@noggin/core/definition/chart';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { type Pen, penOf } from './pens.ts';

export interface ChartOptions {
  /** The index of the point to mark. */
  readonly cursor?: number | undefined;
  /** Given the point under a click or a drag. The keyboard needs another way to it, such as a slider. */
  readonly seek?: ((point: number) => void) | undefined;
}

/** On one line. */
const MOST_MARKERS = 12;
/** How many characters fit side by side under the narrowest chart. */
const AXIS_CHARACTERS = 28;
/** More bars than this have no room for their values. */
const MOST_LABELLED_BARS = 12;
/** The part of its room that a bar fills, and the same for the bars of one point together. */
const BAR_SHARE = 0.8;

/** `x` and `y` are in percent from the plot's top left corner. */
interface Point {
  readonly index: number;
  readonly value: number;
  readonly x: number;
  readonly y: number;
}

/** Each point stands in the middle of an equal share of the width. */
function xOf({ labels }: Chart, index: number): number {
  return (100 * (index + 0.5)) / labels.length;
}

function yOf({ low, high }: Chart, value: number): number {
  return 100 * (1 - clamp((value - low) / (high - low || 1), 0, 1));
}

function pointsOf(chart: Chart, { values }: Series): Point[] {
  return values.flatMap((value, index) =>
    value === undefined ? [] : { index, value, x: xOf(chart, index), y: yOf(chart, value) },
  );
}

function marker({ marker }: Pen, { x, y }: Pick<Point, 'x' | 'y'>, scale = 1): TemplateResult {
  return svg`<svg x="${x}%" y="${y}%"><path class="marker" d=${marker} transform="scale(${scale})" /></svg>`;
}

function line(pen: Pen, points: readonly Pick<Point, 'x' | 'y'>[]): TemplateResult {
  return svg`
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <polyline points=${points.map(({ x, y }) => `${x},${y}`).join(' ')} stroke-dasharray=${pen.dashes} />
    </svg>
  `;
}

function lineSeries(pen: Pen, points: readonly Point[], cursor: number | undefined): TemplateResult {
  const every = Math.ceil(points.length / MOST_MARKERS);
  const markers = points.map((point, order) => {
    if (point.index === cursor) return marker(pen, point, 1.5);
    return order % every ? nothing : marker(pen, point);
  });
  return svg`${line(pen, points)}${markers}`;
}

/** A bar from `y` down. It leaves a gap beside it for its outline. */
function bar({ fill }: Pen, { x, y }: Pick<Point, 'x' | 'y'>, room: number): TemplateResult {
  const width = BAR_SHARE * room;
  return svg`<rect x="${x - width / 2}%" y="${y}%" width="${width}%" height="${100 - y}%" rx="2" fill-opacity=${fill} />`;
}

function barSeries(chart: Chart, order: number, points: readonly Point[]): TemplateResult[] {
  const { length } = chart.series;
  const count = chart.labels.length * length;
  const room = (100 * BAR_SHARE) / count;
  return points.map(({ value, x: middle, y }) => {
    const x = middle + room * (order - (length - 1) / 2);
    const text = svg`<text x="${x}%" y="${y}%" dy="-0.35em">${chart.format(value)}</text>`;
    return svg`${bar(penOf(order), { x, y }, room)}${count <= MOST_LABELLED_BARS ? text : nothing}`;
  });
}

/** A piece of a series, for the legend. */
function sample({ kind }: Chart, pen: Pen): TemplateResult {
  if (kind === 'bars') return bar(pen, { x: 50, y: 10 }, 75);
  const ends = [0, 100].map((x) => ({ x, y: 50 }));
  return svg`${line(pen, ends)}${marker(pen, { x: 50, y: 50 })}`;
}

function legend(chart: Chart, cursor: number | undefined): TemplateResult[] {
  return chart.series.map(({ name, values }, order) => {
    const pen = penOf(order);
    const value = values[cursor ?? -1];
    return html`
      <span class="chart-key ${pen.tone}">
        <svg aria-hidden="true">${sample(chart, pen)}</svg>
        <bdi>${name}</bdi>
        ${cursor === undefined ? nothing : html`<b>${value === undefined ? nothing : chart.format(value)}</b>`}
      </span>
    `;
  });
}

/** As many labels as have room, at even steps. */
function axisLabels(chart: Chart): TemplateResult[] {
  const { labels } = chart;
  const longest = labels.reduce((most, { length }) => Math.max(most, length), 0);
  const every = Math.ceil((labels.length * (longest + 1)) / AXIS_CHARACTERS);
  // Starting half a step in keeps a long label from sticking out at the side.
  const first = Math.floor((Math.min(every, labels.length) - 1) / 2);
  return labels.flatMap((label, index) =>
    index % every === first ? html`<span .style=${`left: ${xOf(chart, index)}%`}>${label}</span>` : [],
  );
}

/** The ends of the axis, and its middle unless that falls between two whole numbers. */
function ticksOf({ kind, low, high }: Chart): number[] {
  const middle = (low + high) / 2;
  const isRound = Number.isInteger(middle) || (kind === 'lines' && high - low <= 1);
  return isRound && low < high ? [high, middle, low] : [high, low];
}

/** A line through a point or, since that would hide between bars, a band behind them. */
function cursorMark(chart: Chart, cursor: number): TemplateResult {
  const x = xOf(chart, cursor);
  if (chart.kind === 'lines')
    return svg`<line class="chart-cursor" x1="${x}%" x2="${x}%" y1="-4" y2="100%" />`;
  const width = 100 / chart.labels.length;
  return svg`<rect class="chart-band" x="${x - width / 2}%" width="${width}%" height="100%" rx="4" />`;
}

/** A chart with its title, and with a legend if it has several series. It needs `chartStyles` and the theme. */
export function chartView(chart: Chart, { cursor, seek }: ChartOptions = {}): TemplateResult {
  const ticks = ticksOf(chart);
  const drawn = chart.series.map((series, order) => {
    const pen = penOf(order);
    const points = pointsOf(chart, series);
    const shapes = chart.kind === 'lines' ? lineSeries(pen, points, cursor) : barSeries(chart, order, points);
    return svg`<g class=${pen.tone}>${shapes}</g>`;
  });
  const point = ({ currentTarget, clientX, buttons }: PointerEvent): void => {
    if (buttons !== 1) return;
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const { length } = chart.labels;
    seek?.(clamp(Math.floor(((clientX - left) / width) * length), 0, length - 1));
  };
  return html`
    <div part="chart" class="chart">
      <p class="chart-head"><b>${chart.title}</b>${chart.series.length > 1 ? legend(chart, cursor) : nothing}</p>
      <div class="chart-values" aria-hidden="true">${ticks.map((tick) => html`<span>${chart.format(tick)}</span>`)}</div>
      <div class="chart-plot ${seek ? 'seekable' : ''}" @pointerdown=${point} @pointermove=${point}>
        <svg role="img" aria-label=${chart.description}>
          ${ticks.map((tick) => svg`<line x2="100%" y1="${yOf(chart, tick)}%" y2="${yOf(chart, tick)}%" />`)}
          ${cursor === undefined ? nothing : cursorMark(chart, cursor)}
          ${drawn}
        </svg>
      </div>
      <div class="chart-labels" aria-hidden="true">${axisLabels(chart)}</div>
    </div>
  `;
}
