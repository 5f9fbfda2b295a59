import { fit, widest } from '@noggin/canvas';

/** Rows as lines with their cells in columns. One column holds names, and the others hold numbers and stand to the right. */
export function inColumns(rows: readonly (readonly string[])[], names: number, gap = '  '): string[] {
  const widths = (rows[0] ?? []).map((_, column) => widest(rows.map((row) => row[column] ?? '')));
  return rows.map((row) =>
    row
      .map((cell, column) =>
        column === names ? fit(cell, widths[column] ?? 0) : cell.padStart(widths[column] ?? 0),
      )
      .join(gap),
  );
}
