const COLUMNS = 'ABCDE';

/** The column's letter and the row's number: A1 is the top left. */
export function tileName(tile: number, grid: number): string {
  return `${COLUMNS[tile % grid]}${Math.floor(tile / grid) + 1}`;
}

/** Typed games have a scoreboard of their own, because the sequence is there to read. */
export function boardKey(grid: number, typed: boolean): string {
  return `${grid} by ${grid}${typed ? ', line mode' : ''}`;
}
