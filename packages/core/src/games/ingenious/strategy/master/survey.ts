import { type Board, FREE } from '../../engine/board.ts';
import { lowestBit } from '../../engine/placements.ts';

/** What a board offers in one colour. Only cells that a tile can still cover count. */
export class Offer {
  /** The most points that a cell gives, that cell, and its free neighbours. */
  best = 0;
  bestCell = 0;
  bestRoom = 0;
  /** The most points next to the best cell, which a double adds. */
  beside = 0;
  /** The most points away from the best cell, which remain when a tile has blocked it. */
  elsewhere = 0;
  /** How many cells score, their points and their free neighbours, added up. */
  spots = 0;
  total = 0;
  room = 0;
}

/** By colour. Each survey writes over the last, since a move takes thousands of them. */
export const offers: readonly Offer[] = [0, 1, 2, 3, 4, 5].map(() => new Offer());

/** By colour, the cells that score. */
const spots = new Uint16Array(6 * 512);
const covered = new Uint8Array(512);

function freeNeighbors({ colors, neighbors }: Board, cell: number): number {
  let count = 0;
  for (let slot = cell * 6; slot < cell * 6 + 6; slot++) count += Number(colors[neighbors[slot]!] === FREE);
  return count;
}

/** Fills in `offers`, and gives the number of cells that a tile can still cover. */
export function survey(board: Board): number {
  const { size, colors, nearby, gains } = board;
  for (const offer of offers) offer.best = offer.bestRoom = offer.spots = offer.total = offer.room = 0;
  let usable = 0;
  for (let cell = 0; cell < size; cell++) {
    if (colors[cell] !== FREE) continue;
    // A cell with no colour next to it has only free neighbours.
    const room = nearby[cell] === 0 ? 6 : freeNeighbors(board, cell);
    if (room === 0) continue;
    usable++;
    for (let rest = nearby[cell]!; rest !== 0; rest &= rest - 1) {
      const color = lowestBit(rest);
      const offer = offers[color]!;
      const gain = gains[cell * 8 + color]!;
      spots[color * 512 + offer.spots++] = cell;
      offer.total += gain;
      offer.room += room;
      if (gain < offer.best || (gain === offer.best && room <= offer.bestRoom)) continue;
      offer.best = gain;
      offer.bestCell = cell;
      offer.bestRoom = room;
    }
  }
  for (let color = 0; color < 6; color++) {
    const offer = offers[color]!;
    offer.beside = offer.elsewhere = 0;
    for (let spot = 0; spot < offer.spots; spot++) {
      const cell = spots[color * 512 + spot]!;
      const gain = gains[cell * 8 + color]!;
      if (cell === offer.bestCell || gain <= Math.min(offer.beside, offer.elsewhere)) continue;
      if (board.isSpace(cell, offer.bestCell)) offer.beside = Math.max(offer.beside, gain);
      else offer.elsewhere = Math.max(offer.elsewhere, gain);
    }
  }
  return usable;
}

/** How many tiles fit if each takes the first space that is left. Others may fit a few more or fewer. */
export function tilesThatFit({ size, colors, neighbors }: Board): number {
  covered.fill(0, 0, size);
  let tiles = 0;
  for (let cell = 0; cell < size; cell++) {
    for (let slot = cell * 6; slot < cell * 6 + 6 && colors[cell] === FREE && !covered[cell]; slot++) {
      const other = neighbors[slot]!;
      if (colors[other] !== FREE || covered[other]) continue;
      covered[cell] = covered[other] = 1;
      tiles++;
    }
  }
  return tiles;
}
