/** In columns and rows. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface WindowSize {
  readonly columns: number;
  readonly rows: number;
}

export const SMALLEST_WINDOW: WindowSize = { columns: 80, rows: 24 };

export function isTooSmall({ columns, rows }: WindowSize): boolean {
  return columns < SMALLEST_WINDOW.columns || rows < SMALLEST_WINDOW.rows;
}

/** A frame as tall as the window would scroll it, and many terminals erase a character in the last column. */
export function frameSize({ columns, rows }: WindowSize): Size {
  return { width: columns - 1, height: rows - 1 };
}
