import { clamp } from '@noggin/core/common/values';
import type { BoardScene } from '@noggin/core/ingenious';
import type { Point } from '@noggin/core/timeline';
import { type Area, areaAround, boardArea, cellAtPoint, PITCH } from '@noggin/ingenious-pictures/svg';
import type { LitElement } from 'lit';

const MAX_SCALE = 4;
/** What one press of a zoom button multiplies the scale by. */
const STEP = 1.6;
/** What is brought into view keeps this far from the edges, and so out from under the buttons in the corners. */
const CLEARANCE_PX = 40;
/** A finger can't tell cells apart that are closer than this. A close-up spreads them to twice as much. */
const FINGER_PX = 20;

/** Which part of the board is on show, and so which cell is at a point of the window. */
export class BoardZoom {
  readonly #host: LitElement;
  #players = 2;
  #scale = 1;
  #center: Point = { x: 0, y: 0 };
  /** Where the aimed tile is or, while the others play, the last one placed. */
  #tile: Area | undefined;
  #held = false;
  #placed = 0;
  /** The tile in the air has had its close-up. */
  #closeUp = false;

  constructor(host: LitElement) {
    this.#host = host;
  }

  get zoomed(): boolean {
    return this.#scale > 1;
  }

  get atLimit(): boolean {
    return this.#scale === MAX_SCALE;
  }

  get area(): Area {
    const { width, height } = this.#whole;
    return { ...this.#center, width: width / this.#scale, height: height / this.#scale };
  }

  /** Takes the board that is about to be drawn, and keeps its tile in view when that has moved. */
  follow({ players, preview, placements }: BoardScene): void {
    const placement = preview?.placement ?? placements.at(-1);
    const tile = placement && areaAround([placement]);
    const moved = tile?.x !== this.#tile?.x || tile?.y !== this.#tile?.y;
    this.#players = players;
    this.#tile = tile;
    if (this.#closeUp && placements.length !== this.#placed) this.reset();
    this.#placed = placements.length;
    if (tile && moved && !this.#held) this.reveal(tile);
    this.#held = false;
  }

  /** Keeps the view still in the next update. The board must not slide from under a pointer that aims. */
  hold(): void {
    this.#held = true;
  }

  /** Zooms in on cells that are too small for a finger, until the tile is placed. A player's own zoom is left alone. */
  closeUp(point: Point): void {
    const pitch = PITCH * this.#measure().unit;
    if (this.zoomed || this.#closeUp || pitch >= FINGER_PX) return;
    this.#closeUp = true;
    this.zoomAt(point, (2 * FINGER_PX) / pitch);
  }

  reset(): void {
    this.#closeUp = false;
    this.#scale = 1;
    this.#moveTo({ x: 0, y: 0 });
  }

  /** Zooms in or out by a step, towards the aimed tile. */
  step(direction: 1 | -1): void {
    this.#setScale(this.#scale * STEP ** direction);
    this.#moveTo(this.#tile ?? this.#center);
  }

  /** Zooms so that what is at a point of the window stays there. */
  zoomAt(point: Point, factor: number): void {
    const before = this.#toPicture(point);
    this.#setScale(this.#scale * factor);
    const after = this.#toPicture(point);
    this.#moveTo({ x: this.#center.x + before.x - after.x, y: this.#center.y + before.y - after.y });
  }

  /** Slides the board by so many pixels. Returns whether it could move. */
  pan(right: number, down: number): boolean {
    const { x, y } = this.#center;
    const { unit } = this.#measure();
    this.#moveTo({ x: x - right / unit, y: y - down / unit });
    return this.#center.x !== x || this.#center.y !== y;
  }

  /** Pans just far enough to show an area. */
  reveal({ x, y, width, height }: Area): void {
    if (!this.zoomed) return;
    const { box, unit } = this.#measure();
    const slackX = Math.max(0, ((box.width - 2 * CLEARANCE_PX) / unit - width) / 2);
    const slackY = Math.max(0, ((box.height - 2 * CLEARANCE_PX) / unit - height) / 2);
    this.#moveTo({
      x: clamp(this.#center.x, x - slackX, x + slackX),
      y: clamp(this.#center.y, y - slackY, y + slackY),
    });
  }

  /** The cell that shows at a point of the window. */
  cellAt(point: Point): number | undefined {
    const { left, right, top, bottom } = this.#measure().box;
    const inside = point.x >= left && point.x <= right && point.y >= top && point.y <= bottom;
    return inside ? cellAtPoint(this.#players, this.#toPicture(point)) : undefined;
  }

  get #whole(): Area {
    return boardArea(this.#players);
  }

  /** The board's box in the window, and how many pixels a unit of the picture takes. */
  #measure(): { box: DOMRect; unit: number } {
    const box = this.#host.renderRoot.querySelector('.board svg')?.getBoundingClientRect() ?? new DOMRect();
    const { width, height } = this.area;
    return { box, unit: Math.min(box.width / width, box.height / height) || 1 };
  }

  // The browser's own matrix would be a frame behind during a pinch.
  #toPicture({ x, y }: Point): Point {
    const { box, unit } = this.#measure();
    return {
      x: this.#center.x + (x - box.left - box.width / 2) / unit,
      y: this.#center.y + (y - box.top - box.height / 2) / unit,
    };
  }

  #setScale(scale: number): void {
    // Rounding lets steps in and out end at exactly 1.
    this.#scale = clamp(Math.round(scale * 1000) / 1000, 1, MAX_SCALE);
  }

  /** Moves the centre, but never so far that there is more space beyond an edge than the whole board leaves. */
  #moveTo({ x, y }: Point): void {
    const slack = (side: 'width' | 'height'): number => (this.#whole[side] - this.area[side]) / 2;
    const [slackX, slackY] = [slack('width'), slack('height')];
    this.#center = { x: clamp(x, -slackX, slackX), y: clamp(y, -slackY, slackY) };
    this.#host.requestUpdate();
  }
}
