import { Canvas } from '@noggin/canvas';
import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import { range } from '@noggin/core/common/values';
import { cellAt, halves, locate, outerRing, START_CELLS } from '@noggin/core/games/ingenious/geometry';
import type { BoardScene, Placement } from '@noggin/core/ingenious';
import type { CellPicture, Mark } from './cells/cell.ts';
import { drawCells, styleOf } from './cells/draw.ts';
import { boardSize, centerOf, type Scale } from './scale.ts';

/** A cell of a scoring line shines while its glow is above this. */
const SHINING = 0.4;

interface BoardOptions {
  /** Draws only this many rings around the centre. By default all. */
  readonly rings?: number;
  /** Gives each cell its (d, a), which takes `LABELLED_SCALE` or more. @default false */
  readonly coordinates?: boolean | undefined;
}

/** What each cell shows. Later marks take the place of earlier ones. */
function cellsOf(scene: BoardScene, rings: number, scale: Scale): CellPicture[] {
  const { placements, recent = 1, landing = 1, glow, inviting = [], preview, hint, played, refused } = scene;
  const cells = range(0, cellAt(rings + 1, 0) - 1).map(
    (cell): CellPicture => ({ ...centerOf(cell, rings, scale), mark: 'none', lit: inviting.includes(cell) }),
  );
  const change = (cell: number, changes: Partial<CellPicture>): void => {
    if (cells[cell]) cells[cell] = { ...cells[cell], ...changes };
  };
  const lay = (placement: Placement, mark: Mark, lit = false): void => {
    const [a, b] = halves(placement);
    change(a.cell, { color: a.color, mark, lit, twin: cells[b.cell] });
    change(b.cell, { color: b.color, mark, lit, twin: cells[a.cell] });
  };
  const flag = (placement: Placement | undefined, mark: Mark): void => {
    for (const { cell } of placement ? halves(placement) : []) change(cell, { mark });
  };

  for (const { cell, color } of START_CELLS) change(cell, { color, mark: 'start' });
  placements.forEach((placement, index) => {
    const age = placements.length - index;
    lay(placement, age <= recent ? 'recent' : 'none', age === 1 && landing < 1);
  });
  for (const cell of preview?.lines ?? []) change(cell, { mark: 'scoring' });
  for (const [cell, strength] of glow ?? [])
    if (strength > SHINING) change(cell, { mark: 'scoring', lit: true });
  flag(hint, 'hint');
  flag(played, 'played');
  flag(refused, 'refused');
  if (preview) lay(preview.placement, preview.fits ? 'aimed' : 'refused');
  return cells;
}

/** The board. Its click targets are cells. */
export function boardText(
  scene: BoardScene,
  scale: Scale,
  capabilities: TerminalCapabilities,
  { rings = outerRing(scene.players), coordinates }: BoardOptions = {},
): Canvas {
  const { width, height } = boardSize(rings, scale);
  const { across, down } = scale;
  const canvas = new Canvas(width, height);
  const cells = cellsOf(scene, rings, scale);
  drawCells(canvas, cells, scale, capabilities, coordinates ? 1 : 0);
  cells.forEach((picture, cell) => {
    const { x, y } = picture;
    const area = {
      x: x - Math.floor((across - 1) / 2),
      y: y - Math.floor((down - 1) / 2),
      width: across,
      height: down,
    };
    canvas.mark(area, cell);
    if (!coordinates) return;
    const { d, a } = locate(cell);
    canvas.write(x - 1, y, `${d},${a}`, styleOf(picture, capabilities));
  });
  return canvas;
}
