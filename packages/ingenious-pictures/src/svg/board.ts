import { cellCount, halves, locate, START_CELLS } from '@noggin/core/games/ingenious/geometry';
import type { BoardScene, Placement, Preview } from '@noggin/core/ingenious';
import { mixPoint, type Point } from '@noggin/core/timeline';
import { PALETTE } from '@noggin/theme/palette';
import { en as words } from '../words/en.ts';
import { label, node, PAPER, type SvgNode } from './node.ts';
import { body, face, hexagon, moveTo, PITCH, RADIUS, rim, rounded } from './pieces.ts';

const MARGIN = 12;

function center(cell: number): Point {
  const { q, r } = locate(cell);
  return { x: 1.5 * RADIUS * q, y: PITCH * (r + q / 2) };
}

function cellsOf(players: number): number[] {
  return Array.from({ length: cellCount(players) }, (_, cell) => cell);
}

/** The cell under a point in the picture's own units. */
export function cellAtPoint(players: number, { x, y }: Point): number | undefined {
  const away = (cell: number): number => Math.hypot(center(cell).x - x, center(cell).y - y);
  const nearest = cellsOf(players).reduce((best, cell) => (away(cell) < away(best) ? cell : best));
  return away(nearest) <= RADIUS ? nearest : undefined;
}

function hexagons(cells: readonly number[], radius: number): string {
  return cells.map((cell) => hexagon(center(cell), radius)).join('');
}

function tile(placement: Placement, outline?: [name: string, color: string]): SvgNode[] {
  const [a, b] = halves(placement);
  const [from, to] = [center(a.cell), center(b.cell)];
  return [
    ...(outline ? [rim(from, to, ...outline)] : []),
    body(from, to),
    face(a.color, from),
    face(b.color, to),
  ];
}

/** A tile that was placed lately, with a pin on its joint. */
function recentTile(placement: Placement, last: boolean, landing: number): SvgNode {
  const [a, b] = halves(placement);
  const { x, y } = mixPoint(center(a.cell), center(b.cell), 0.5);
  const pin = node('circle', {
    cx: x,
    cy: y,
    r: last ? 6 : 4,
    fill: '#fff',
    stroke: PAPER.tile,
    'stroke-width': 2.5,
  });
  const transform = `${moveTo({ x, y })} scale(${1.5 - landing / 2}) ${moveTo({ x: -x, y: -y })}`;
  return node('g', { transform, opacity: Math.min(1, 0.3 + landing) }, [
    ...tile(placement, last ? ['ink', PAPER.ink] : undefined),
    pin,
  ]);
}

function badge({ x, y }: Point, text: string, name: string, color: string): SvgNode {
  const width = Math.max(22, 8 * text.length);
  return node('g', { transform: moveTo({ x: x + 11, y: y - 14 }) }, [
    node('rect', { x: -width / 2, y: -8, width, height: 16, rx: 8, class: name, fill: color }),
    label(0, 0, text, 11.5, { class: 'page-text', fill: PAPER.page, 'text-anchor': 'middle' }),
  ]);
}

function previewLayer({ placement, fits, points, lines }: Preview): SvgNode[] {
  const cells = halves(placement).map(({ cell }) => cell);
  const badges = cells.map((cell, half) =>
    fits
      ? badge(center(cell), `+${points[half]}`, 'ink', PAPER.ink)
      : badge(center(cell), '×', 'red', PALETTE.red),
  );
  return [
    node('path', {
      d: hexagons(lines, 14),
      fill: 'none',
      stroke: '#fff',
      'stroke-width': 2.2,
      'stroke-linejoin': 'round',
    }),
    node(
      'g',
      { opacity: fits ? 1 : 0.55, 'data-aimed': '' },
      tile(placement, fits ? ['accent', PALETTE.purple] : ['red', PALETTE.red]),
    ),
    ...badges,
  ];
}

/** A hint or a refused tile, which stays in sight while the tile in the air is elsewhere. */
function markLayers(
  placement: Placement | undefined,
  text: string,
  name: string,
  color: string,
): [under: SvgNode[], over: SvgNode[]] {
  if (!placement) return [[], []];
  const [a, b] = halves(placement);
  const [from, to] = [center(a.cell), center(b.cell)];
  const outline = node('path', {
    d: hexagons([a.cell, b.cell], 17),
    stroke: color,
    'stroke-width': 3,
    'stroke-dasharray': '5 3.5',
    'fill-opacity': 0,
    class: name,
  });
  const below = { x: (from.x + to.x) / 2 - 11, y: Math.max(from.y, to.y) + 35 };
  return [[outline], [badge(below, text, name, color)]];
}

function coordinateLayer(players: number): SvgNode[] {
  return cellsOf(players).flatMap((cell) => {
    const { x, y } = center(cell);
    return [
      node('rect', { x: x - 10, y: y + 6.5, width: 20, height: 9, rx: 4, class: 'cell', fill: PAPER.cell }),
      label(x, y + 11, `${locate(cell).d},${locate(cell).a}`, 7.5, { 'text-anchor': 'middle' }),
    ];
  });
}

/** The board, with its centre at (0, 0). */
export function boardSvg(scene: BoardScene, coordinates = false): SvgNode {
  const {
    players,
    placements,
    recent = 1,
    landing = 1,
    glow = new Map<number, number>(),
    inviting = [],
    preview,
  } = scene;
  const rings = locate(cellCount(players) - 1).d;
  const width = RADIUS * (3 * rings + 2) + 2 * MARGIN;
  const height = PITCH * (2 * rings + 1) + 2 * MARGIN;
  const tiles = placements.map((placement, index) => {
    const age = placements.length - index;
    return age <= recent
      ? recentTile(placement, age === 1, age === 1 ? landing : 1)
      : node('g', {}, tile(placement));
  });
  const starts = START_CELLS.flatMap(({ cell, color }) => [
    rounded(hexagon(center(cell), 16), color, PALETTE[color], 5),
    node('circle', {
      cx: center(cell).x,
      cy: center(cell).y,
      r: 13,
      fill: 'none',
      stroke: '#fff',
      'stroke-width': 1.6,
    }),
    face(color, center(cell), 0, 0.72),
  ]);
  const shine = [...glow].map(([cell, strength]) =>
    rounded(hexagon(center(cell), 14), 'shine', '#fff', 5, { opacity: strength * 0.75 }),
  );
  const [hintOutline, hintLabel] = markLayers(scene.hint, words.hint, 'accent', PALETTE.purple);
  const [refusedOutline, refusedLabel] = markLayers(scene.refused, words.refused, 'red', PALETTE.red);
  const layers = [
    [rounded(hexagons(cellsOf(players), 16), 'cell', PAPER.cell, 5)],
    inviting.map((cell) =>
      node('circle', { cx: center(cell).x, cy: center(cell).y, r: 4, class: 'muted', fill: PAPER.muted }),
    ),
    starts,
    tiles,
    shine,
    scene.hint ? [node('g', { opacity: 0.35 }, tile(scene.hint))] : [],
    [...hintOutline, ...refusedOutline],
    preview ? previewLayer(preview) : [],
    [...hintLabel, ...refusedLabel],
    coordinates ? coordinateLayer(players) : [],
  ];
  const viewBox = [-width / 2, -height / 2, width, height].map(Math.round).join(' ');
  return node(
    'svg',
    { viewBox },
    layers.map((layer) => node('g', {}, layer)),
  );
}
