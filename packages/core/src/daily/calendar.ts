// A day is a date on the player's own calendar, as `YYYY-MM-DD`. Such texts sort as their days do.

const DAY_MS = 86_400_000;

/** Days are counted in UTC, where every one is 24 hours long. */
function dayAt(utcMs: number): string {
  return new Date(utcMs).toISOString().slice(0, 10);
}

/** The day of a moment in ISO 8601. */
export function dayOf(moment: string): string {
  const date = new Date(moment);
  return dayAt(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()));
}

export function addDays(day: string, days: number): string {
  return dayAt(Date.parse(day) + days * DAY_MS);
}

export function isDay(text: unknown): text is string {
  if (typeof text !== 'string') return false;
  const time = Date.parse(text);
  // `Date` takes the 30th of February for a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && dayAt(time) === text;
}

/** How long it is from a moment in ISO 8601 to the player's next midnight. */
export function msUntilTomorrow(moment: string): number {
  const now = new Date(moment);
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}
