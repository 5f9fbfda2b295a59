import type { Area, Canvas } from '@noggin/canvas';
import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import { FACES, type Picture, type TableCard } from '@noggin/core/pairs';

/** An emoji or, in ASCII, a doubled letter. Both are two columns wide. */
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
