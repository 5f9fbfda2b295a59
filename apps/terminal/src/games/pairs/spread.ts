import type { Area } from '@noggin/canvas';
import type { Layout } from '@noggin/core';
import { type Coordinates, coordinatesOf } from '@noggin/core/games/pairs/coordinates';
import { cardLayouts } from '@noggin/core/games/pairs/table';
import type { Size } from '../../screen/size.ts';

/** The columns and the row that the labels take, at the left and at the top. */
const LABELS: Size = { width: 2, height: 1 };
/** A border around one picture, which is two columns wide. */
const SMALLEST_CARD: Size = { width: 4, height: 3 };
/** How many of those fit beside the piles in the smallest window. */
const MOST = { columns: 13, rows: 6 };
/** The fewest columns of a card for each of its rows. */
const NARROWEST = 1.25;

/** Where the cards lie on the table. */
export interface Spread extends Size {
  readonly coordinates: Coordinates;
  readonly card: Size;
  readonly areas: readonly Area[];
}

/** It depends on the count alone, so that a resize never moves a card that the player has memorized. */
export function layoutFor(count: number): Layout {
  const fits = (layout: Layout): boolean =>
    layout.every(({ column, row }) => column < MOST.columns && row < MOST.rows);
  return cardLayouts(count).find(fits) as Layout;
}

function toEven(size: number): number {
  return size - (size % 2);
}

/** The largest cards that fit the room. */
export function spreadCards(count: number, room: Size): Spread {
  const layout = layoutFor(count);
  const coordinates = coordinatesOf(layout);
  const [columns, rows] = [coordinates.columns.length, coordinates.rows.length];
  const across = Math.floor((room.width - LABELS.width) / columns);
  const down = Math.floor((room.height - LABELS.height) / rows);
  // A card is at most about square. Its sides are even, so that a wide character and a large emblem sit in the middle.
  const width = Math.max(SMALLEST_CARD.width, toEven(Math.min(across, 2 * down + 2)));
  const tallest = Math.min(down, Math.ceil(width / NARROWEST));
  const height = Math.max(SMALLEST_CARD.height, tallest > 5 ? toEven(tallest) : tallest);
  const pitch = Math.min(width + 1, Math.max(width, across));
  return {
    coordinates,
    card: { width, height },
    areas: layout.map(({ column, row }) => ({
      x: LABELS.width + column * pitch,
      y: LABELS.height + row * height,
      width,
      height,
    })),
    width: LABELS.width + (columns - 1) * pitch + width,
    height: LABELS.height + rows * height,
  };
}
