import type { Area } from '@noggin/canvas';
import type { Layout } from '@noggin/core';
import { cardLayouts } from '@noggin/core/games/pairs/table';
import type { Size } from '../../screen/size.ts';

/** Largest first. Widths are even, so that a double-width picture sits in the middle. */
const CARD_SIZES = [
  { width: 14, height: 7, gap: 2 },
  { width: 10, height: 5, gap: 1 },
  { width: 8, height: 5, gap: 1 },
  { width: 6, height: 3, gap: 1 },
  { width: 6, height: 3, gap: 0 },
  { width: 4, height: 3, gap: 0 },
] as const;

/** Where the cards lie on the table. */
export interface Spread extends Size {
  readonly layout: Layout;
  readonly areas: readonly Area[];
}

/** The best layout that fits at all, with the largest cards that fit it. */
export function spreadCards(count: number, room: Size): Spread {
  const spreads = cardLayouts(count).flatMap((layout) =>
    CARD_SIZES.map(({ width, height, gap }) => {
      const areas = layout.map(({ column, row }) => ({
        x: column * (width + gap),
        y: row * height,
        width,
        height,
      }));
      return {
        layout,
        areas,
        width: Math.max(...areas.map(({ x }) => x)) + width,
        height: Math.max(...areas.map(({ y }) => y)) + height,
      };
    }),
  );
  return (
    spreads.find(({ width, height }) => width <= room.width && height <= room.height) ??
    (spreads.at(-1) as Spread)
  );
}
