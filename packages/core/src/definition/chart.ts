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
