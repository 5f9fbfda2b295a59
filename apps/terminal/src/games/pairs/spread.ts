import type { Area } from '@noggin/canvas';
import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import type { Layout } from '@noggin/core';
import { gridLayout } from '@noggin/core/definition/layout';
import { type Coordinates, coordinatesOf } from '@noggin/core/games/pairs/coordinates';
import { cardLayouts } from '@noggin/core/games/pairs/table';
import type { Size } from '../../screen/size.ts';

/** The columns and the row that the labels take, at the left and at the top. */
const LABELS: Size = { width: 2, height: 1 };
/** A border around one picture, which is two columns wide. */
export const SMALLEST_CARD: Size = { width: 4, height: 3 };
/** How many of those fit beside the piles in the smallest window, with a column between them. */
const MOST = { columns: 10, rows: 6 };
/** One row of picture and one of gap. A review, which needs rows for its text, may leave room for no more. */
const FLAT_CARD: Size = { width: 4, height: 2 };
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
  const { rows } = coordinatesOf(cardLayouts(count).find(fits) as Layout);
  // No more columns than those rows need, which leaves the last row as full as can be.
  return gridLayout(count, Math.ceil(count / rows.length));
}

function toEven(size: number): number {
  return size - (size % 2);
}

/** The largest cards that fit the room. ASCII borders that touch look like one fence, so they keep a column apart. */
export function spreadCards(count: number, room: Size, { ascii }: TerminalCapabilities): Spread {
  const layout = layoutFor(count);
  const coordinates = coordinatesOf(layout);
  const [columns, rows] = [coordinates.columns.length, coordinates.rows.length];
  const across = Math.floor((room.width - LABELS.width) / columns);
  const down = Math.floor((room.height - LABELS.height) / rows);
  // A card is at most about square. Its sides are even, so that a wide character and a large emblem sit in the middle.
  const width = Math.max(SMALLEST_CARD.width, toEven(Math.min(across - Number(ascii), 2 * down + 2)));
  const tallest = Math.min(down, Math.ceil(width / NARROWEST));
  const least = down < SMALLEST_CARD.height ? FLAT_CARD : SMALLEST_CARD;
  const height = Math.max(least.height, tallest > 5 ? toEven(tallest) : tallest);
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
