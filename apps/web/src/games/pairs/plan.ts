// Shares the room between the cards and, where labels need it, a close-up of the open ones.
import { heightFor, isReadable, type LabelNeeds, shapeFor } from './labels.ts';
import { bestGrid, type CardSize, cardSize, type Grid, keptGrid, type Size, type Turn } from './layout.ts';

export interface Room extends Size {
  /** The element's font size. */
  readonly em: number;
}

export interface Plan {
  readonly grid: Grid;
  readonly card: CardSize;
  /** Where the open cards are shown enlarged, if their labels can't be read on the table. */
  readonly closeUp?: Size;
}

/** A card is not made lower than this to suit its label, since it would be hard to hit. */
const LOWEST_CARD_PX = 38;
/** How much larger than just readable a label is comfortable. */
const COMFORT = 1.25;
/** In em. */
const CLOSE_UP = { lowest: 3.25, widest: 44, gap: 0.5 };
/** The parts of the room's height that a close-up takes at least and at most. */
const CLOSE_UP_SHARE = { least: 0.125, most: 0.45 };

/** Gives the grid for a room and a shape of card. */
type GridChoice = (room: Size, shape: number) => Grid;

function planWith(choose: GridChoice, room: Room, needs: LabelNeeds): Plan {
  const { em } = room;
  const shape = shapeFor(needs);
  // Square cards make the tidiest grids, so wide ones are only for labels that would be small.
  const tidy = choose(room, 1);
  const grid = isReadable(needs, cardSize(tidy, room, shape), COMFORT * em) ? tidy : choose(room, shape);
  const card = cardSize(grid, room, shape);
  if (!needs.label || (isReadable(needs, card, em) && card.height >= LOWEST_CARD_PX)) return { grid, card };

  const width = Math.min(room.width, CLOSE_UP.widest * em);
  const needed = heightFor(needs, (width - CLOSE_UP.gap * em) / 2, em);
  const wanted = Math.max(needed, CLOSE_UP.lowest * em, CLOSE_UP_SHARE.least * room.height);
  const height = Math.floor(Math.min(wanted, CLOSE_UP_SHARE.most * room.height));
  const rest = { width: room.width, height: room.height - height - CLOSE_UP.gap * em };
  const squareGrid = choose(rest, 1);
  return { grid: squareGrid, card: cardSize(squareGrid, rest, shape), closeUp: { width, height } };
}

/** For cards of which none has been turned. */
export function freshPlan(cards: number, room: Room, needs: LabelNeeds): Plan {
  return planWith((size, shape) => bestGrid(cards, size, shape), room, needs);
}

/** For cards whose places the players are remembering. */
export function keptPlan(grid: Grid, room: Room, needs: LabelNeeds, towards: Turn): Plan {
  return planWith((size, shape) => keptGrid(grid, size, shape, towards), room, needs);
}
