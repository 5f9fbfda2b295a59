import { range } from '../../common/values.ts';
import { gridLayout, type Layout } from '../../definition/layout.ts';
import type { Table } from './types.ts';

/** The closest two factors of the count, the smaller as rows. */
export function gridOf(cards: number): { rows: number; columns: number } {
  const rows = range(1, Math.sqrt(cards)).findLast((factor) => cards % factor === 0) ?? 1;
  return { rows, columns: cards / rows };
}

/**
 * The ways to lay the cards out, the best first: the grid itself; the grid turned, which keeps every card's
 * neighbours; and, for counts such as 46 whose grid is a ribbon, ever shorter full rows.
 */
export function cardLayouts(cards: number): Layout[] {
  const grid = gridLayout(cards, gridOf(cards).columns);
  const wrapped = range(4, Math.sqrt(2 * cards) + 1).map((width) => gridLayout(cards, width));
  return [grid, grid.map(({ column, row }) => ({ column: row, row: column })), ...wrapped.reverse()];
}

export function ownerOf({ piles }: Table, card: number): number {
  return piles.findIndex((pile) => pile.some(({ index }) => index === card));
}

export function isFaceDown(table: Table, card: number): boolean {
  const exists = Number.isInteger(card) && card >= 0 && card < table.cards;
  return exists && ownerOf(table, card) < 0 && !table.open.some(({ index }) => index === card);
}

export function faceDownCards(table: Table): number[] {
  return range(0, table.cards - 1).filter((card) => isFaceDown(table, card));
}

/** Two unlike cards lie open. */
export function isMiss({ open }: Table): boolean {
  return open.length === 2;
}

export function isCleared({ piles, cards }: Table): boolean {
  return piles.flat().length === cards;
}
