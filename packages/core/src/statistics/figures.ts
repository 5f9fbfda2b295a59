import { mean } from '../common/values.ts';
import type { Measure, Play } from './definition.ts';

/** How many games the recent average is of. */
const RECENT_GAMES = 10;
const MOST_POINTS = 30;
const MOST_BARS = 12;

/** How many games had a value from `from` to `to`. The last bar of a long tail has no `to`. */
export interface Bar {
  readonly from: number;
  readonly to?: number;
  readonly games: number;
}

/** The average of some games in a row, with the date of the last. */
export interface ProgressPoint {
  readonly date: string;
  readonly games: number;
  readonly average: number;
}

/** One measure over some games. */
export interface Figures {
  /** Those that gave a number. */
  readonly games: number;
  /** Those that ended without one, such as with an unsolved code. */
  readonly failed: number;
  /** Those whose number was not stored. */
  readonly unknown: number;
  readonly best?: number;
  readonly average?: number;
  readonly recentAverage?: number;
  readonly spread?: readonly Bar[];
  readonly progress?: readonly ProgressPoint[];
}

/** The bars are wide enough to hold nine games in ten, so that one freak game doesn't squeeze the rest into one bar. */
function spreadOf(values: readonly number[]): Bar[] {
  const sorted = Float64Array.from(values).sort();
  const quantile = (share: number): number => sorted[Math.floor(share * (sorted.length - 1))] ?? 0;
  const lowest = quantile(0);
  const width = Math.ceil((quantile(0.9) - lowest + 1) / MOST_BARS);
  const barOf = (value: number): number => Math.min(MOST_BARS, Math.floor((value - lowest) / width));
  const counts: number[] = Array(barOf(quantile(1)) + 1).fill(0);
  for (const bar of values.map(barOf)) counts[bar] = (counts[bar] ?? 0) + 1;
  return counts.map((games, bar) => {
    const from = lowest + bar * width;
    return bar < MOST_BARS ? { from, to: from + width - 1, games } : { from, games };
  });
}

/** A point for each game or, where there are many, for each of some nearly equal runs of them. */
function progressOf(values: readonly number[], dates: readonly string[]): ProgressPoint[] {
  const length = Math.min(values.length, MOST_POINTS);
  const startOf = (point: number): number => Math.floor((point * values.length) / length);
  return Array.from({ length }, (_, point) => {
    const end = startOf(point + 1);
    const run = values.slice(startOf(point), end);
    return { date: dates[end - 1] ?? '', games: run.length, average: mean(run) };
  });
}

/** `plays` are oldest first. */
export function figuresOf(measure: Measure, plays: readonly Play[]): Figures {
  const values: number[] = [];
  const dates: string[] = [];
  let failed = 0;
  for (const play of plays) {
    const value = measure.read(play);
    if (value === 'failed') failed++;
    // Nothing has checked the numbers in a stored summary.
    else if (Number.isSafeInteger(value)) {
      values.push(value as number);
      dates.push(play.result.date);
    }
  }
  const counts = { games: values.length, failed, unknown: plays.length - values.length - failed };
  if (!values.length) return counts;
  const better = measure.better === 'lower' ? Math.min : Math.max;
  return {
    ...counts,
    best: values.reduce((best, value) => better(best, value)),
    average: mean(values),
    recentAverage: mean(values.slice(-RECENT_GAMES)),
    ...(measure.charts.includes('spread') && { spread: spreadOf(values) }),
    ...(measure.charts.includes('progress') && { progress: progressOf(values, dates) }),
  };
}
