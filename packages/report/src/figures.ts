export function percent(share: number | undefined): string {
  return share === undefined ? '–' : `${Math.round(100 * share)}%`;
}

export function count(number: number): string {
  return number.toLocaleString('en');
}

/** There is none of nothing. */
export function ratio(part: number, whole: number): number | undefined {
  return whole ? part / whole : undefined;
}
