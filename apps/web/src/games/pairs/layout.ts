import type { Layout } from '@noggin/core';
import { cardLayouts } from '@noggin/core/games/pairs/table';

/** The narrowest card, with its gap, that a finger can hit and an eye can read. */
const MIN_CARD_PX = { pictures: 50, words: 76 };
const FRAME_PADDING_PX = 20;
const MAX_COLUMNS = 13;
const MAX_ROWS_PER_COLUMN = 2.5;

export function sizeOf(layout: Layout): { columns: number; rows: number } {
  return {
    columns: 1 + Math.max(...layout.map(({ column }) => column)),
    rows: 1 + Math.max(...layout.map(({ row }) => row)),
  };
}

/** The first grid that is not too long and thin and whose cards are wide enough, or else the narrowest. */
export function layoutFor(cards: number, widthPx: number, faces: keyof typeof MIN_CARD_PX): Layout {
  const layouts = cardLayouts(cards);
  const mostColumns = Math.min((widthPx - FRAME_PADDING_PX) / MIN_CARD_PX[faces], MAX_COLUMNS);
  const fits = (layout: Layout): boolean => {
    const { columns, rows } = sizeOf(layout);
    return columns <= mostColumns && rows <= MAX_ROWS_PER_COLUMN * columns;
  };
  return layouts.find(fits) ?? (layouts.at(-1) as Layout);
}
