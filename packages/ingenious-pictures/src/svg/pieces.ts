import type { Color } from '@noggin/core/ingenious';
import type { Point } from '@noggin/core/timeline';
import { inkOn, PALETTE } from '@noggin/theme/palette';
import { SYMBOLS } from '../symbols.ts';
import { attributeText, node, PAPER, type SvgNode } from './node.ts';

/** From the centre of a cell to a corner. */
export const RADIUS = 20;
/** From the centre of a cell to that of the next. */
export const PITCH = RADIUS * Math.sqrt(3);

/** The outline of a tile whose halves lie at (0, 0) and one pitch to the right, inset to leave a gap between tiles. */
const BODY = 'M0-15.4 13.3-7.7H21.3L34.6-15.4 48-7.7V7.7L34.6 15.4 21.3 7.7H13.3L0 15.4-13.3 7.7V-7.7z';

export function hexagon({ x, y }: Point, radius: number): string {
  const [half, high] = [radius / 2, (radius * Math.sqrt(3)) / 2].map(attributeText);
  return `M${attributeText(x - radius)} ${attributeText(y)}l${half}-${high}h${radius}l${half} ${high}-${half} ${high}h-${radius}z`;
}

export function moveTo({ x, y }: Point): string {
  return `translate(${attributeText(x)} ${attributeText(y)})`;
}

/** A filled path with rounded corners. */
export function rounded(
  d: string,
  name: string,
  color: string,
  rounding: number,
  more: SvgNode['attributes'] = {},
): SvgNode {
  return node('path', {
    d,
    class: name,
    fill: color,
    stroke: color,
    'stroke-width': rounding,
    'stroke-linejoin': 'round',
    ...more,
  });
}

/** A colour's symbol alone. */
export function symbol(color: Color, at: Point, scale: number, paint: SvgNode['attributes']): SvgNode {
  return node('path', { d: SYMBOLS[color].path, transform: `${moveTo(at)} scale(${scale})`, ...paint });
}

/** One coloured hexagon with its symbol. */
export function face(color: Color, at: Point, turn = 0, scale = 1): SvgNode {
  return node('g', { transform: `${moveTo(at)} scale(${scale})` }, [
    rounded(hexagon({ x: 0, y: 0 }, 13.4), color, PALETTE[color], 5, { transform: `rotate(${turn})` }),
    symbol(color, { x: 0, y: 0 }, 0.88, { fill: PALETTE[inkOn(color)] }),
  ]);
}

function bodyTransform(from: Point, to: Point): string {
  return `${moveTo(from)} rotate(${Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI)})`;
}

/** The dark piece that joins two halves. */
export function body(from: Point, to: Point): SvgNode {
  return rounded(BODY, 'tile', PAPER.tile, 6, { transform: bodyTransform(from, to) });
}

/** A rim around a tile, to be drawn just before it. */
export function rim(from: Point, to: Point, name: string, color: string, width = 2.5): SvgNode {
  return node('g', { transform: bodyTransform(from, to) }, [
    rounded(BODY, name, color, 10 + 2 * width),
    rounded(BODY, 'page', PAPER.page, 10),
  ]);
}
