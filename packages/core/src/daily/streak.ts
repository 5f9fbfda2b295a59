import { addDays } from './calendar.ts';

export interface Streaks {
  /** The days in a row up to today or, while today can still be played, up to yesterday. */
  readonly current: number;
  readonly best: number;
}

/** `days` are those whose daily deal was finished, in any order. */
export function streaksOf(days: Iterable<string>, today: string): Streaks {
  const endingOn = new Map<string, number>();
  let best = 0;
  for (const day of [...days].sort()) {
    const length = 1 + (endingOn.get(addDays(day, -1)) ?? 0);
    endingOn.set(day, length);
    best = Math.max(best, length);
  }
  return { current: endingOn.get(today) ?? endingOn.get(addDays(today, -1)) ?? 0, best };
}
