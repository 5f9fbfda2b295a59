import { type Area, Canvas, fit } from '@noggin/canvas';
import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import type { PairsScene, Pile } from '@noggin/core/pairs';
import { mixPoint } from '@noggin/core/timeline';
import type { Size } from '../../screen/size.ts';
import { drawCard, faceText } from './cards.ts';
import { type Spread, spreadCards } from './spread.ts';
import type { PairsWords } from './words/en.ts';

const PILE_WIDTH = 22;
const GUTTER = 3;

export function spreadFor({ cards }: PairsScene, size: Size): Spread {
  return spreadCards(cards.length, { width: size.width - PILE_WIDTH - GUTTER, height: size.height });
}

/** The name, a stack seen from its side that grows by a card's edge for each pair, and the faces won. */
function drawPile(
  canvas: Canvas,
  { x, y, height }: Area,
  { name, active, pictures }: Pile,
  capabilities: TerminalCapabilities,
  words: PairsWords,
): void {
  canvas.write(x, y, fit(`${active ? '▸' : ' '} ${name}`, PILE_WIDTH), { bold: active, inverse: active });
  const count = words.pairs(pictures.length);
  const room = PILE_WIDTH - count.length - 3;
  // Once the stack fills its row, the gaps between the edges close one by one.
  const solid = Math.min(room, Math.max(0, pictures.length - room));
  const stack = '█'.repeat(solid) + '▌'.repeat(Math.min(room, pictures.length) - solid);
  canvas.write(canvas.write(x + 2, y + 1, stack, { tone: 'purple' }) + (stack ? 1 : 0), y + 1, count, {
    dim: !pictures.length,
  });
  const perRow = (PILE_WIDTH - 2) / 2;
  const rows = Math.max(1, height - 3);
  pictures.slice(-perRow * rows).forEach((picture, index) => {
    canvas.write(
      x + 2 + (index % perRow) * 2,
      y + 2 + Math.floor(index / perRow),
      capabilities.ascii ? faceText(picture, capabilities).charAt(0) : faceText(picture, capabilities),
    );
  });
}

/** The cards with the piles beside them. Its click targets are the cards. */
export function drawTable(
  scene: PairsScene,
  size: Size,
  capabilities: TerminalCapabilities,
  words: PairsWords,
): Canvas {
  const spread = spreadFor(scene, size);
  const pileHeight = Math.min(6, Math.floor((size.height - 1) / scene.piles.length));
  const canvas = new Canvas(
    spread.width + GUTTER + PILE_WIDTH,
    Math.max(spread.height, pileHeight * scene.piles.length + 1),
  );
  const top = Math.floor((canvas.height - spread.height) / 2);
  const places = spread.areas.map((area) => ({ ...area, y: area.y + top }));
  const pileArea = (seat: number): Area => ({
    x: spread.width + GUTTER,
    y: seat * pileHeight,
    width: PILE_WIDTH,
    height: pileHeight,
  });

  scene.piles.forEach((pile, seat) => {
    drawPile(canvas, pileArea(seat), pile, capabilities, words);
  });
  canvas.write(pileArea(0).x + 2, canvas.height - 1, words.turns(scene.turns), { dim: true });
  scene.cards.forEach((card, index) => {
    const place = places[index] as Area;
    canvas.mark(place, index);
    if (card.state !== 'won') drawCard(canvas, place, card, index === scene.cursor, capabilities);
    else
      canvas.center(index === scene.cursor ? canvas.box(place, 'double', { dim: true }) : place, '··', {
        dim: true,
      });
  });
  scene.cards.forEach((card, index) => {
    if (!card.flight) return;
    const place = places[index] as Area;
    const { x, y } = mixPoint(place, pileArea(card.flight.seat), card.flight.progress);
    drawCard(canvas, { ...place, x: Math.round(x), y: Math.round(y) }, card, false, capabilities);
  });
  return canvas;
}
