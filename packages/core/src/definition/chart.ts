export interface Series {
  readonly name: string;
  /** One for each of the chart's labels: `undefined` where there is none. */
  readonly values: readonly (number | undefined)[];
}

/** A small graph as data, which each app draws in its own way. */
export interface Chart {
  readonly kind: 'bars' | 'lines';
  readonly title: string;
  /** What each point stands for, such as a move's number or a date. */
  readonly labels: readonly string[];
  readonly series: readonly Series[];
  /** The ends of the axis of values. */
  readonly low: number;
  readonly high: number;
  /** What the chart shows, in sentences, for line mode and screen readers. */
  readonly description: string;
  format(value: number): string;
}

/** More points than this can't be told apart on a small screen. */
const MOST_POINTS = 60;

/** The items that become a chart's points: all of them, or as many as fit, evenly spaced from the first to the last. */
export function chartPoints<Item>(items: readonly Item[]): readonly Item[] {
  if (items.length <= MOST_POINTS) return items;
  const gap = (items.length - 1) / (MOST_POINTS - 1);
  return Array.from({ length: MOST_POINTS }, (_, point) => items[Math.round(point * gap)] as Item);
}
