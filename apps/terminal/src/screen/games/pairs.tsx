import { type Area, Canvas, fit } from '@noggin/canvas';
import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import type { PairsScene, PairsTypes, Pile } from '@noggin/core/pairs';
import { mixPoint } from '@noggin/core/timeline';
import { plural } from '@noggin/core/words/en-grammar';
import type { ReactNode } from 'react';
import { Picture } from '../components/picture.tsx';
import { useApp, useDispatch } from '../context.ts';
import type { Size } from '../shell.ts';
import { drawCard, faceText, type Spread, spreadCards } from './cards.ts';
import type { GameView, SceneProps } from './game-view.ts';

const PILE_WIDTH = 22;
const GUTTER = 3;
const FRAME_ROWS = 3;

function spreadFor({ cards }: PairsScene, size: Size): Spread {
  return spreadCards(cards.length, { width: size.width - PILE_WIDTH - GUTTER, height: size.height });
}

/** The name, a stack seen from its side that grows by a card's edge for each pair, and the faces won. */
function drawPile(
  canvas: Canvas,
  { x, y, height }: Area,
  { name, active, pictures }: Pile,
  capabilities: TerminalCapabilities,
): void {
  canvas.write(x, y, fit(`${active ? '▸' : ' '} ${name}`, PILE_WIDTH), { bold: active, inverse: active });
  const count = plural(pictures.length, 'pair');
  const room = PILE_WIDTH - count.length - 3;
  // Past the room there is, the gaps between the edges close one by one.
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

function drawTable(scene: PairsScene, size: Size, capabilities: TerminalCapabilities): Canvas {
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
    drawPile(canvas, pileArea(seat), pile, capabilities);
  });
  canvas.write(pileArea(0).x + 2, canvas.height - 1, plural(scene.turns, 'turn'), { dim: true });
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

function Table({ scene, size }: SceneProps<PairsScene>): ReactNode {
  const dispatch = useDispatch<PairsTypes>();
  return (
    <Picture
      canvas={drawTable(scene, size, useApp().shell.capabilities)}
      onPick={(index) => dispatch({ type: 'pick', index })}
      onPoint={(index) => dispatch({ type: 'point', index })}
    />
  );
}

export const pairsView: GameView<PairsScene> = {
  Table,
  layout: (scene, { width, height }) => spreadFor(scene, { width, height: height - FRAME_ROWS }).layout,
  aliases: { RightClick: 'c' },
};
