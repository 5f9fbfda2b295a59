const NARROW = /^[ -~·°×‹›…←-↓√\u2500-\u25fc\u2800-\u28ff★✚♥]*$/;

/** Whether a text has only ASCII and the characters of our own pictures, which take one column each. */
export function isNarrow(text: string): boolean {
  return NARROW.test(text);
}
