import { cellCount, neighbor, START_CELLS } from '../geometry.ts';
import { cellOf, colorCode, colorOf } from './codes.ts';

export const FREE = 6;
const WALL = 7;

/** What never changes on a board of one size. */
interface Grid {
  readonly size: number;
  /** Six for each cell. Beyond the edge lies one extra cell, a wall, so that no walk needs a bounds check. */
  readonly neighbors: Uint16Array;
  /** For each cell, a bit for the start cell that it touches. */
  readonly startBits: Uint8Array;
}

const openingBoards: Board[] = [];

/** The coloured cells, with what each free cell would score kept up to date as tiles land. */
export class Board {
  readonly size: number;
  readonly neighbors: Uint16Array;
  readonly startBits: Uint8Array;
  readonly #cells: Uint8Array;
  /** The colour of each cell, `FREE` or the wall. */
  readonly colors: Uint8Array;
  /** For each free cell, a bit for each colour next to it. */
  readonly nearby: Uint8Array;
  /** For each free cell, eight slots: what each colour would score there. */
  readonly gains: Uint8Array;
  /** How many pairs of adjacent cells are free. */
  spaces = 0;
  /** A bit for each start cell that a tile touches. */
  touchedStarts = 0;

  private constructor({ size, neighbors, startBits }: Grid) {
    this.size = size;
    this.neighbors = neighbors;
    this.startBits = startBits;
    // One buffer, so that a copy is one allocation and one move.
    this.#cells = new Uint8Array((size + 1) * 10);
    this.colors = this.#cells.subarray(0, size + 1);
    this.nearby = this.#cells.subarray(size + 1, 2 * (size + 1));
    this.gains = this.#cells.subarray(2 * (size + 1));
  }

  /** A board with only its start cells. */
  static opening(players: number): Board {
    openingBoards[players] ??= Board.#build(players);
    return openingBoards[players].clone();
  }

  static #build(players: number): Board {
    const size = cellCount(players);
    const neighbors = Uint16Array.from(
      { length: size * 6 },
      (_, slot) => neighbor(players, Math.floor(slot / 6), slot) ?? size,
    );
    const board = new Board({ size, neighbors, startBits: new Uint8Array(size + 1) });
    board.colors.fill(FREE)[size] = WALL;
    board.spaces = neighbors.filter((cell) => cell < size).length / 2;
    START_CELLS.forEach(({ cell, color }, start) => {
      board.fill(cell, colorCode(color));
      for (const next of neighbors.subarray(cell * 6, cell * 6 + 6)) board.startBits[next] = 1 << start;
    });
    return board;
  }

  clone(): Board {
    return new Board(this).copyFrom(this);
  }

  /** Becomes like another board of its size, without allocating. */
  copyFrom(source: Board): this {
    this.#cells.set(source.#cells);
    this.spaces = source.spaces;
    this.touchedStarts = source.touchedStarts;
    return this;
  }

  gain(cell: number, color: number): number {
    return this.gains[cell * 8 + color]!;
  }

  /** Whether two cells are adjacent and free. */
  isSpace(a: number, b: number): boolean {
    if (this.colors[a] !== FREE || this.colors[b] !== FREE) return false;
    for (let slot = a * 6; slot < a * 6 + 6; slot++) if (this.neighbors[slot] === b) return true;
    return false;
  }

  /** The cells that score for a colour laid on this cell. */
  lines(cell: number, color: number): number[] {
    const cells: number[] = [];
    for (let direction = 0; direction < 6; direction++) {
      let next = this.neighbors[cell * 6 + direction]!;
      for (; this.colors[next] === color; next = this.neighbors[next * 6 + direction]!) cells.push(next);
    }
    return cells;
  }

  lay(placement: number): void {
    this.fill(cellOf(placement, 0), colorOf(placement, 0));
    this.fill(cellOf(placement, 1), colorOf(placement, 1));
  }

  fill(cell: number, color: number): void {
    const { colors, neighbors } = this;
    colors[cell] = color;
    this.nearby[cell] = 0;
    this.touchedStarts |= this.startBits[cell]!;
    for (let axis = 0; axis < 3; axis++) {
      // The cell joins the runs on its two sides. The free cell at each end now sees the far side too.
      let ahead = neighbors[cell * 6 + axis]!;
      let behind = neighbors[cell * 6 + axis + 3]!;
      if (colors[ahead] === FREE) this.spaces--;
      if (colors[behind] === FREE) this.spaces--;
      let runAhead = 1;
      let runBehind = 1;
      for (; colors[ahead] === color; runAhead++) ahead = neighbors[ahead * 6 + axis]!;
      for (; colors[behind] === color; runBehind++) behind = neighbors[behind * 6 + axis + 3]!;
      this.#extend(ahead, color, runBehind);
      this.#extend(behind, color, runAhead);
    }
  }

  #extend(cell: number, color: number, points: number): void {
    if (this.colors[cell] !== FREE) return;
    this.gains[cell * 8 + color]! += points;
    this.nearby[cell]! |= 1 << color;
  }
}
