import { type Area, Canvas } from '@noggin/canvas';
import type { Style, TerminalCapabilities } from '@noggin/canvas/capabilities';
import type { PairsScene } from '@noggin/core/pairs';
import { mixPoint } from '@noggin/core/timeline';
import type { Size } from '../../screen/size.ts';
import { drawCard } from './cards.ts';
import { drawPile, PILE } from './piles.ts';
import { type Spread, spreadCards } from './spread.ts';
import type { PairsWords } from './words/en.ts';

const GUTTER = 3;
const EXAMPLE_CARD: Size = { width: 10, height: 6 };
const TYPED: Style = { inverse: true, bold: true };

/** Where everything lies. The count of turns is in the last row, under the first pile. */
interface Plan extends Size {
  readonly spread: Spread;
  /** Where the spread's top left corner is. */
  readonly origin: { readonly x: number; readonly y: number };
  readonly piles: readonly Area[];
}

function pilesBeside({ cards, piles }: PairsScene, room: Size, capabilities: TerminalCapabilities): Plan {
  const spread = spreadCards(
    cards.length,
    { ...room, width: room.width - PILE.width - GUTTER },
    capabilities,
  );
  const pileHeight = Math.min(PILE.height, Math.floor((room.height - 2) / piles.length));
  const height = Math.max(spread.height, pileHeight * piles.length + 2);
  return {
    spread,
    origin: { x: 0, y: Math.floor((height - spread.height) / 2) },
    piles: piles.map((_, seat) => ({
      ...PILE,
      x: spread.width + GUTTER,
      y: 1 + seat * pileHeight,
      height: pileHeight,
    })),
    width: spread.width + GUTTER + PILE.width,
    height,
  };
}

function pilesBelow({ cards, piles }: PairsScene, room: Size, capabilities: TerminalCapabilities): Plan {
  const spread = spreadCards(cards.length, { ...room, height: room.height - PILE.height - 1 }, capabilities);
  const pitch = PILE.width + GUTTER;
  const pilesWidth = piles.length * pitch - GUTTER;
  const width = Math.max(spread.width, pilesWidth);
  const left = Math.floor((width - pilesWidth) / 2);
  return {
    spread,
    origin: { x: Math.floor((width - spread.width) / 2), y: 0 },
    piles: piles.map((_, seat) => ({ ...PILE, x: left + seat * pitch, y: spread.height + 1 })),
    width,
    height: spread.height + 1 + PILE.height,
  };
}

/** The piles go below the cards where that fits and makes the cards larger. */
function planFor(scene: PairsScene, room: Size, capabilities: TerminalCapabilities): Plan {
  const [beside, below] = [pilesBeside(scene, room, capabilities), pilesBelow(scene, room, capabilities)];
  const cardArea = ({ spread: { card } }: Plan): number => card.width * card.height;
  const fits = below.width <= room.width && below.height <= room.height;
  return fits && cardArea(below) > cardArea(beside) ? below : beside;
}

/** The letters above the columns and the digits beside the rows. */
function drawLabels(
  canvas: Canvas,
  { coordinates }: Spread,
  places: readonly Area[],
  letter: string | undefined,
): void {
  const { columns, rows } = coordinates;
  columns.forEach((label, column) => {
    const place = places[column] as Area;
    canvas.center(
      { ...place, y: place.y - 1, height: 1 },
      ` ${label} `,
      label === letter ? TYPED : { dim: true },
    );
  });
  rows.forEach((label, row) => {
    const place = places[row * columns.length] as Area;
    canvas.center({ ...place, x: place.x - 2, width: 1 }, label, letter ? { bold: true } : { dim: true });
  });
}

/** The cards with their labels, and the piles. Its click targets are the cards. */
export function drawTable(
  scene: PairsScene,
  size: Size,
  capabilities: TerminalCapabilities,
  words: PairsWords,
): Canvas {
  const { spread, origin, piles, width, height } = planFor(scene, size, capabilities);
  const canvas = new Canvas(width, height);
  const places = spread.areas.map((area) => ({ ...area, x: area.x + origin.x, y: area.y + origin.y }));

  scene.piles.forEach((pile, seat) => {
    drawPile(canvas, piles[seat] as Area, pile, capabilities, words);
  });
  canvas.write((piles[0] as Area).x + 2, height - 1, words.turns(scene.turns), { dim: true });
  drawLabels(canvas, spread, places, scene.letter);
  scene.cards.forEach((card, index) => {
    const place = places[index] as Area;
    // A card that a review names while it is face down is the one that was missed.
    const cursor = index === scene.cursor || (card.number !== undefined && card.state === 'down');
    const name = spread.coordinates.cards[index] ?? '';
    canvas.mark(place, index);
    if (card.state !== 'won') drawCard(canvas, place, card, cursor, capabilities);
    else canvas.center(cursor ? canvas.box(place, 'double', { dim: true }) : place, '··', { dim: true });
    if (card.state === 'down' && name.charAt(0) === scene.letter)
      canvas.center(place, place.width > 4 ? ` ${name} ` : name, TYPED);
    if (card.number !== undefined)
      canvas.center({ ...place, y: place.y + place.height - 1, height: 1 }, ` ${card.number} `, TYPED);
  });
  scene.cards.forEach((card, index) => {
    if (!card.flight) return;
    const place = places[index] as Area;
    const { x, y } = mixPoint(place, piles[card.flight.seat] as Area, card.flight.progress);
    drawCard(canvas, { ...place, x: Math.round(x), y: Math.round(y) }, card, false, capabilities);
  });
  return canvas;
}

/** The help's few cards, in a row. */
export function drawExample({ cards }: PairsScene, capabilities: TerminalCapabilities): Canvas {
  const { width, height } = EXAMPLE_CARD;
  const canvas = new Canvas(cards.length * width, height);
  cards.forEach((card, index) => {
    drawCard(canvas, { width, height, x: index * width, y: 0 }, card, false, capabilities);
  });
  return canvas;
}
