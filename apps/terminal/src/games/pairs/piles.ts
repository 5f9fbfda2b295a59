import { type Area, Canvas, fitEnds, textWidth } from '@noggin/canvas';
import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import type { PairsScene, Pile } from '@noggin/core/pairs';
import type { Size } from '../../screen/size.ts';
import { drawCard, faceText } from './cards.ts';
import type { PairsWords } from './words/en.ts';

export const PILE: Size = { width: 22, height: 6 };
/** The cards of a result, largest first. */
const WON_CARDS: readonly Size[] = [
  { width: 14, height: 7 },
  { width: 12, height: 5 },
  { width: 6, height: 3 },
];
const MOST_NAME_WIDTH = 24;

/** The name, a stack seen from its side that grows by a card's edge for each pair, and the faces won. */
export function drawPile(
  canvas: Canvas,
  { x, y, height }: Area,
  { name, active, pictures }: Pile,
  capabilities: TerminalCapabilities,
  words: PairsWords,
): void {
  canvas.write(x, y, `${active ? '▸' : ' '} ${fitEnds(name, PILE.width - 2)}`, {
    bold: active,
    inverse: active,
  });
  const count = words.pairs(pictures.length);
  const room = PILE.width - count.length - 3;
  // Once the stack fills its row, the gaps between the edges close one by one.
  const solid = Math.min(room, Math.max(0, pictures.length - room));
  const stack = '█'.repeat(solid) + '▌'.repeat(Math.min(room, pictures.length) - solid);
  canvas.write(canvas.write(x + 2, y + 1, stack, { tone: 'purple' }) + (stack ? 1 : 0), y + 1, count, {
    dim: !pictures.length,
  });
  const perRow = (PILE.width - 2) / 2;
  const rows = Math.max(1, height - 3);
  pictures.slice(-perRow * rows).forEach((picture, index) => {
    canvas.write(
      x + 2 + (index % perRow) * 2,
      y + 2 + Math.floor(index / perRow),
      capabilities.ascii ? faceText(picture, capabilities).charAt(0) : faceText(picture, capabilities),
    );
  });
}

/** What each player has won, face up: as the largest cards that fit the room, or else as a line of pictures. */
export function drawWinnings({ piles }: PairsScene, room: Size, capabilities: TerminalCapabilities): Canvas {
  const winners = piles.filter(({ pictures }) => pictures.length);
  const nameWidth = Math.min(MOST_NAME_WIDTH, Math.max(...winners.map(({ name }) => textWidth(name))));
  const left = piles.length > 1 ? nameWidth + 2 : 0;
  const perRow = ({ width }: Size): number => Math.floor((room.width - left) / width);
  const heightOf = (size: Size, shown: readonly Pile[]): number =>
    shown.reduce((sum, { pictures }) => sum + Math.ceil(pictures.length / perRow(size)) * size.height, 0);
  const card = WON_CARDS.find((size) => heightOf(size, winners) <= room.height);
  const size = card ?? { width: 2, height: 1 };
  const most = Math.min(perRow(size), Math.max(...winners.map(({ pictures }) => pictures.length)));

  const canvas = new Canvas(left + most * size.width, heightOf(size, winners));
  winners.forEach(({ name, pictures }, seat) => {
    const top = heightOf(size, winners.slice(0, seat));
    if (left) canvas.write(0, top + Math.floor(size.height / 2), fitEnds(name, nameWidth));
    pictures.forEach((picture, index) => {
      const x = left + (index % most) * size.width;
      const y = top + Math.floor(index / most) * size.height;
      if (card) drawCard(canvas, { ...card, x, y }, { turned: 1, picture }, false, capabilities);
      else canvas.write(x, y, faceText(picture, capabilities));
    });
  });
  return canvas;
}
