// Each function takes the days whose daily deal was finished, in any order.
import { addDays } from './calendar.ts';

/** For each of the days, how many in a row end with it. */
function runsOf(days: Iterable<string>): Map<string, number> {
  const runs = new Map<string, number>();
  for (const day of [...days].sort()) runs.set(day, 1 + (runs.get(addDays(day, -1)) ?? 0));
  return runs;
}

/** The days in a row up to today or, while today can still be played, up to yesterday. */
export function currentStreak(days: Iterable<string>, today: string): number {
  const runs = runsOf(days);
  return runs.get(today) ?? runs.get(addDays(today, -1)) ?? 0;
}

export function longestStreak(days: Iterable<string>): number {
  return Math.max(0, ...runsOf(days).values());
}
