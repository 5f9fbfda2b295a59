// A letter and then a digit name any card, in whichever layout an app has drawn.
import type { Layout } from '../../definition/layout.ts';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const DIGITS = [...'123456789'];

export interface Coordinates {
  /** The label of each column, from the left. */
  readonly columns: readonly string[];
  /** The label of each row, from the top. */
  readonly rows: readonly string[];
  /** The two keys of each card, such as `B3`. */
  readonly cards: readonly string[];
}

/** Columns have the letters, unless there are more rows than digits. */
export function coordinatesOf(layout: Layout): Coordinates {
  const width = 1 + Math.max(...layout.map(({ column }) => column));
  const height = 1 + Math.max(...layout.map(({ row }) => row));
  const tall = height > DIGITS.length;
  const columns = (tall ? DIGITS : LETTERS).slice(0, width);
  const rows = (tall ? LETTERS : DIGITS).slice(0, height);
  const cards = layout.map(({ column, row }) =>
    tall ? `${rows[row]}${columns[column]}` : `${columns[column]}${rows[row]}`,
  );
  return { columns, rows, cards };
}
