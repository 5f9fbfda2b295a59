import type { Area, Canvas } from '@noggin/canvas';
import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import type { Layout } from '@noggin/core';
import { cardLayouts } from '@noggin/core/games/pairs/table';
import { FACES, type Picture, type TableCard } from '@noggin/core/pairs';
import type { Size } from '../shell.ts';

/** Largest first. Widths are even, so that a double-width picture sits in the middle. */
const CARD_SIZES = [
  { width: 14, height: 7, gap: 2 },
  { width: 10, height: 5, gap: 1 },
  { width: 8, height: 5, gap: 1 },
  { width: 6, height: 3, gap: 1 },
  { width: 6, height: 3, gap: 0 },
  { width: 4, height: 3, gap: 0 },
] as const;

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

/** Two columns wide either way. */
export function faceText({ face }: Picture, { ascii }: TerminalCapabilities): string {
  return ascii ? String.fromCharCode(65 + face).repeat(2) : (FACES[face]?.[1] ?? '');
}

/** A card that turns narrows to its edge and widens again with the other side up. */
export function drawCard(
  canvas: Canvas,
  place: Area,
  { turned, picture }: TableCard,
  cursor: boolean,
  capabilities: TerminalCapabilities,
): void {
  const inset = Math.round((place.width / 2 - 1) * (1 - Math.abs(2 * turned - 1)));
  const area = { ...place, x: place.x + inset, width: place.width - 2 * inset };
  const face = turned > 0.5 ? picture : undefined;
  const inside = canvas.box(
    area,
    cursor ? 'double' : 'round',
    cursor ? { bold: true } : { tone: face ? 'orange' : 'purple' },
  );
  if (!face) {
    canvas.fill(inside, capabilities.colors ? ' ' : '░', { fill: 'purple' });
    if (inside.width >= 2) canvas.center(inside, '‹›', { fill: 'purple' });
  } else if (inside.width >= 2) {
    canvas.center(inside, faceText(face, capabilities), { bold: true });
    if (inside.height >= 3 && face.label.length <= inside.width && !capabilities.ascii)
      canvas.center(inside, face.label, { dim: true }, 1);
  }
}
