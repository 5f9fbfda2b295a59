type DateParts = Readonly<Record<'year' | 'month' | 'day' | 'hour' | 'minute', string>>;

let format: Intl.DateTimeFormat | undefined;

/** A stored moment on the player's own calendar and clock, or `undefined` for a text that is no moment. */
export function dateParts(moment: string): DateParts | undefined {
  const time = Date.parse(moment);
  if (Number.isNaN(time)) return undefined;
  format ??= new Intl.DateTimeFormat('en', {
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  });
  return Object.fromEntries(format.formatToParts(time).map(({ type, value }) => [type, value])) as DateParts;
}

/** Minutes and seconds: `2:05`. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
