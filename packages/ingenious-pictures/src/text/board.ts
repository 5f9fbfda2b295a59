import { Canvas } from '@noggin/canvas';
import type { Style, TerminalCapabilities } from '@noggin/canvas/capabilities';
import { cellCount, halves, locate, START_CELLS } from '@noggin/core/games/ingenious/geometry';
import type { BoardScene, Color, Placement } from '@noggin/core/ingenious';
import { glyph } from './glyph.ts';

/** The columns from one cell to the next, and the rows from one line of cells to the next. */
const SCALES = {
  tight: { across: 2, down: 1 },
  wide: { across: 4, down: 1 },
  /** The smallest with room to draw the joint between a tile's halves in every direction. */
  joined: { across: 4, down: 2 },
  /** Cells with the shape of a hexagon, which takes colour and block characters. */
  shaped: { across: 6, down: 2 },
  /** Each cell with its (d, a) below it. */
  labelled: { across: 6, down: 3 },
} as const;

export type BoardScale = keyof typeof SCALES;

/** What stands on either side of a symbol. Where there is room for only one side, it is the second. */
const MARKS = { none: '  ', start: '()', recent: '‹›', scoring: '··', aimed: '[]', refused: '××' } as const;

const BRACKET: Style = { inverse: true, bold: true };

export function boardSize(players: number, scale: BoardScale): { width: number; height: number } {
  const { across, down } = SCALES[scale];
  const rings = locate(cellCount(players) - 1).d;
  const margin = scale === 'shaped' ? 2 : Number(scale === 'labelled');
  return { width: 2 * rings * across + Math.max(2, across - 1), height: 2 * rings * down + 1 + margin };
}

/** Draws the cells of one board, turned by 30 degrees so that a line of cells is a line of text. */
class BoardPainter {
  readonly canvas: Canvas;
  readonly #scale: BoardScale;
  readonly #capabilities: TerminalCapabilities;
  readonly #rings: number;

  constructor(players: number, scale: BoardScale, capabilities: TerminalCapabilities) {
    const { width, height } = boardSize(players, scale);
    this.canvas = new Canvas(width, height);
    this.#scale = scale;
    this.#capabilities = capabilities;
    this.#rings = locate(cellCount(players) - 1).d;
  }

  free(cell: number, inviting: boolean): void {
    const { across, down } = SCALES[this.#scale];
    const { x, y } = this.#center(cell);
    this.canvas.write(x, y, inviting ? '○' : '·');
    this.canvas.mark({ x: x - across / 2 + 1, y, width: across, height: down }, cell);
    const { d, a } = locate(cell);
    if (this.#scale === 'labelled') this.canvas.write(x - 1, y + 1, `${d},${a}`, { dim: true });
  }

  colored(cell: number, color: Color, mark: keyof typeof MARKS, style: Style = { fill: color }): void {
    const { across } = SCALES[this.#scale];
    const { x, y } = this.#center(cell);
    const [left = '', right = ''] = MARKS[mark];
    const symbol = glyph(color, this.#capabilities);
    const airborne = mark === 'aimed' || mark === 'refused';
    const start = x - across / 2 + 1;
    if (across === 2) {
      this.canvas.write(this.canvas.write(start, y, symbol, style), y, right, airborne ? BRACKET : style);
      return;
    }
    const middle = across > 4 ? ` ${symbol} ` : symbol;
    // A tile in the air has bright brackets outside its colour, so that it is found at a glance, with colour or without.
    const end = this.canvas.write(start, y, airborne ? ` ${middle} ` : left + middle + right, style);
    if (airborne) this.canvas.write(start - 1, y, left, BRACKET);
    if (airborne) this.canvas.write(end, y, right, BRACKET);
    if (this.#scale !== 'shaped') return;
    this.canvas.write(x - 1, y - 1, '▄▄▄', { tone: style.inverse ? undefined : color });
    this.canvas.write(x - 1, y + 1, '▀▀▀', { tone: style.inverse ? undefined : color });
  }

  /** Marks a placement's cells, and leaves what stands on them. */
  flag(placement: Placement, sign: string): void {
    const { across } = SCALES[this.#scale];
    for (const { cell } of halves(placement)) {
      const { x, y } = this.#center(cell);
      if (across > 2) this.canvas.write(x - 1, y, sign, BRACKET);
      this.canvas.write(x + 1, y, sign, BRACKET);
    }
  }

  joint(placement: Placement): void {
    const { across, down } = SCALES[this.#scale];
    const [a, b] = halves(placement).map(({ cell }) => this.#center(cell));
    if (!a || !b || this.#scale === 'shaped') return;
    const x = Math.round((a.x + b.x) / 2);
    if (a.y === b.y && across > 2) this.canvas.write(x, a.y, '─');
    if (a.y !== b.y && down > 1)
      this.canvas.write(x, Math.max(a.y, b.y) - 1, (a.x - b.x) * (a.y - b.y) > 0 ? '╲' : '╱');
  }

  #center(cell: number): { x: number; y: number } {
    const { across, down } = SCALES[this.#scale];
    const { q, r } = locate(cell);
    return {
      x: (q + r / 2 + this.#rings + 0.5) * across - 1,
      y: (r + this.#rings) * down + Number(this.#scale === 'shaped'),
    };
  }
}

/** The board. Its click targets are cells. */
export function boardText(scene: BoardScene, scale: BoardScale, capabilities: TerminalCapabilities): Canvas {
  const { players, placements, recent = 1, landing = 1, glow, inviting = [], preview } = scene;
  const painter = new BoardPainter(players, scale, capabilities);
  for (let cell = 0; cell < cellCount(players); cell++) painter.free(cell, inviting.includes(cell));

  const settled = (cell: number, color: Color, mark: 'none' | 'start' | 'recent'): void => {
    if ((glow?.get(cell) ?? 0) > 0.4) painter.colored(cell, color, 'scoring', { inverse: true, bold: true });
    else painter.colored(cell, color, preview?.lines.includes(cell) ? 'scoring' : mark);
  };
  for (const { cell, color } of START_CELLS) settled(cell, color, 'start');
  placements.forEach((placement, index) => {
    const age = placements.length - index;
    painter.joint(placement);
    for (const { cell, color } of halves(placement)) {
      if (age === 1 && landing < 1) painter.colored(cell, color, 'recent', { inverse: true, bold: true });
      else settled(cell, color, age <= recent ? 'recent' : 'none');
    }
  });

  if (scene.hint) painter.flag(scene.hint, '?');
  if (scene.refused) painter.flag(scene.refused, '×');
  if (preview) {
    painter.joint(preview.placement);
    for (const { cell, color } of halves(preview.placement))
      painter.colored(cell, color, preview.fits ? 'aimed' : 'refused');
  }
  return painter.canvas;
}
