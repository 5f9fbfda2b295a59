// What every reader of states, records and logs shares.

/** The most bytes or characters that a state, a record, or a line of JSON may have. */
export const INPUT_LIMIT: number = 2 ** 20;

/** A power cut pads a file with NULs, and UTF-16 without a byte-order mark has one in each character. */
export function dropNuls(text: string): string {
  return text.replace(/\0+/g, '');
}
