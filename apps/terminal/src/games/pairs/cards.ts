import type { Area, Canvas } from '@noggin/canvas';
import { canShade, type Style, type TerminalCapabilities } from '@noggin/canvas/capabilities';
import { FACES, type Picture, type TableCard } from '@noggin/core/pairs';
import { drawBack } from './back.ts';
import { SMALLEST_CARD } from './spread.ts';

/** From this size on, a face has its picture in the corners too, as a playing card does. */
const LEAST_CORNERS = { width: 8, height: 5 };

/** An emoji or, in ASCII, a doubled letter. Both are two columns wide. */
export function faceText({ face }: Picture, { ascii }: TerminalCapabilities): string {
  return ascii ? String.fromCharCode(65 + face).repeat(2) : (FACES[face]?.[1] ?? '');
}

function drawFace(canvas: Canvas, area: Area, picture: Picture, capabilities: TerminalCapabilities): void {
  const { x, y, width, height } = area;
  const paper: Style = canShade(capabilities) ? { fill: 'white' } : {};
  const text = faceText(picture, capabilities);
  canvas.fill(area, ' ', paper);
  if (width < 2) return;
  canvas.center(area, text, { ...paper, bold: true });
  if (height >= 2 && picture.label.length <= width && !capabilities.ascii)
    canvas.center(area, picture.label, paper, 1);
  if (width < LEAST_CORNERS.width || height < LEAST_CORNERS.height) return;
  for (const row of [y, y + height - 1])
    for (const column of [x + 1, x + width - 3]) canvas.write(column, row, text, paper);
}

/** Draws a card's edge, and returns the area inside it. */
function drawEdge(
  canvas: Canvas,
  area: Area,
  faceUp: boolean,
  cursor: boolean,
  capabilities: TerminalCapabilities,
): Area {
  if (area.height < SMALLEST_CARD.height) return { ...area, height: 1 };
  if (canShade(capabilities))
    return canvas.box(area, 'solid', { tone: cursor ? 'orange' : faceUp ? 'white' : 'purple' });
  return cursor
    ? canvas.box(area, 'double', { bold: true })
    : canvas.box(area, 'round', { tone: faceUp ? 'orange' : 'purple' });
}

/** A card that turns narrows to its edge and widens again with the other side up. */
export function drawCard(
  canvas: Canvas,
  place: Area,
  { turned, picture }: Pick<TableCard, 'turned' | 'picture'>,
  cursor: boolean,
  capabilities: TerminalCapabilities,
): void {
  const inset = Math.round((place.width / 2 - 1) * (1 - Math.abs(2 * turned - 1)));
  const area = { ...place, x: place.x + inset, width: place.width - 2 * inset };
  const face = turned > 0.5 ? picture : undefined;
  const inside = drawEdge(canvas, area, face !== undefined, cursor, capabilities);
  if (face) drawFace(canvas, inside, face, capabilities);
  else drawBack(canvas, inside, capabilities);
}
