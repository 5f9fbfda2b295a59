function twoDigits(value: number): string {
  return `${value}`.padStart(2, '0');
}

/** The day of a stored moment on the player's own calendar: `2026-01-31`. Empty for what is no moment. */
export function localDay(moment: string): string {
  const date = new Date(moment);
  if (Number.isNaN(date.getTime())) return '';
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** The same with the time: `2026-01-31 22:30`. */
export function localTime(moment: string): string {
  const date = new Date(moment);
  const day = localDay(moment);
  return day && `${day} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}
