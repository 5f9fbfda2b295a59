import { halves } from '@noggin/core/games/ingenious/geometry';
import type { IngeniousTypes } from '@noggin/core/ingenious';
import type { Session } from '@noggin/core/session';
import { mixPoint, type Point } from '@noggin/core/timeline';
import type { BoardZoom } from './board-zoom.ts';
import { apart, DRAG_PX, pointOf } from './points.ts';

/** A hand that rests on a mouse still moves it by this many pixels. */
const JITTER_PX = 3;
/** The scale doubles with this much of Ctrl+wheel, and a notch of a mouse's wheel counts for at most half of it. */
const DOUBLING_PX = 60;
/** A wheel may count in lines. */
const LINE_PX = 16;

/** What has happened since a pointer last went down on the board. */
interface Press {
  readonly from: Point;
  readonly finger: boolean;
  /** The cell that the pointer was last on. */
  cell: number | undefined;
  /** What a drag does. A swipe is the page's to scroll by, unless it goes sideways. */
  drag: 'aim' | 'pan' | 'swipe';
  /** It has gone further than a finger moves as it taps. */
  moved: boolean;
  /** It is no longer a click or a tap. */
  dragged: boolean;
}

/** Turns a mouse, a pen or fingers on the Ingenious board into intents, and into zooming and panning. */
export class BoardPointer {
  readonly #session: Session<IngeniousTypes>;
  readonly #zoom: BoardZoom;
  /** Where each pointer that is down was last seen. */
  readonly #pointers = new Map<number, Point>();
  #press: Press | undefined;
  #hovered: { at: Point; cell: number | undefined } | undefined;
  /** A cancelled drag has put the tile back on this cell, which is not the same as aiming there. */
  #returnedTo: number | undefined;

  constructor(session: Session<IngeniousTypes>, zoom: BoardZoom) {
    this.#session = session;
    this.#zoom = zoom;
  }

  readonly down = (event: PointerEvent): void => {
    const from = pointOf(event);
    const cell = this.#zoom.cellAt(from);
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, from);
    const pinching = this.#pointers.size > 1;
    const drag = pinching ? 'pan' : this.#dragFrom(cell, event);
    this.#press = {
      from,
      finger: event.pointerType === 'touch',
      cell,
      drag,
      moved: pinching,
      dragged: pinching,
    };
    if (drag === 'pan') (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };

  readonly move = (event: PointerEvent): void => {
    const at = pointOf(event);
    const last = this.#pointers.get(event.pointerId);
    const press = this.#press;
    if (!event.buttons) this.#hover(at);
    if (!event.buttons || !last || !press) return;
    const [, other] = [...this.#pointers].find(([id]) => id !== event.pointerId) ?? [];
    if (other) this.#zoom.zoomAt(mixPoint(last, other, 0.5), apart(at, other) / apart(last, other) || 1);
    press.moved ||= apart(at, press.from) >= DRAG_PX;
    if (!press.moved) return;
    this.#pointers.set(event.pointerId, at);

    if (press.drag === 'swipe' && !press.dragged && Math.abs(at.x - last.x) > Math.abs(at.y - last.y))
      press.drag = 'aim';
    if (press.drag === 'aim') this.#dragTile(press, at);
    else {
      press.dragged = true;
      this.#zoom.pan((at.x - last.x) / this.#pointers.size, (at.y - last.y) / this.#pointers.size);
    }
  };

  /** A finger leaves when it is lifted. */
  readonly leave = ({ pointerId }: PointerEvent): void => {
    this.#pointers.delete(pointerId);
    this.#hovered = undefined;
    this.#session.dispatch({ type: 'hover', index: undefined });
  };

  readonly click = (event: MouseEvent): void => {
    const index = this.#zoom.cellAt(pointOf(event));
    if (index === undefined || this.#press?.dragged) return;
    if (this.#press?.finger && this.#aimedCells.length) this.#zoom.closeUp(pointOf(event));
    const unaimed = this.#returnedTo !== undefined && this.#aimedCells[0] === this.#returnedTo;
    this.#aim(unaimed ? 'point' : 'pick', index);
  };

  readonly rotate = (event: Event): void => {
    event.preventDefault();
    this.#zoom.hold();
    this.#session.dispatch({ type: 'rotate', step: 1 });
  };

  /** Keeps the page still under a pinch or a drag of the tile, which `touch-action` can't tell from a swipe. */
  readonly touchMove = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      if (event.cancelable && this.#press?.moved && this.#press.drag !== 'swipe') event.preventDefault();
    },
  };

  /** Ctrl+wheel zooms, and is also how a trackpad reports a pinch. The wheel alone pans, as far as it can. */
  readonly wheel = {
    passive: false,
    handleEvent: (event: WheelEvent): void => {
      const unit = event.deltaMode ? LINE_PX : 1;
      const [right, down] = [event.deltaX * unit, event.deltaY * unit];
      const doublings = Math.sign(-down) * Math.min(0.5, Math.abs(down) / DOUBLING_PX);
      if (event.ctrlKey) this.#zoom.zoomAt(pointOf(event), 2 ** doublings);
      if (event.ctrlKey || this.#zoom.pan(-right, -down)) event.preventDefault();
    },
  };

  /** Puts the tile on a cell. */
  point(index: number): void {
    this.#aim('point', index);
  }

  /** Puts the tile back on a cell, where the next tap must not place it. */
  putBack(index: number): void {
    this.point(index);
    this.#returnedTo = index;
  }

  /** The cells under the tile in the air, first half first. */
  get #aimedCells(): number[] {
    const preview = this.#session.match?.scene.board.preview;
    return preview ? halves(preview.placement).map(({ cell }) => cell) : [];
  }

  #dragFrom(cell: number | undefined, { pointerType }: PointerEvent): Press['drag'] {
    // The tile is always under a pointer that hovers, so there it can't be what a drag takes hold of.
    if (pointerType === 'mouse' || this.#hovered) return this.#zoom.zoomed ? 'pan' : 'aim';
    if (cell !== undefined && this.#aimedCells.includes(cell)) return 'aim';
    return this.#zoom.zoomed ? 'pan' : 'swipe';
  }

  #dragTile(press: Press, at: Point): void {
    const cell = this.#zoom.cellAt(at);
    if (cell === press.cell) return;
    press.cell = cell;
    press.dragged = true;
    if (cell !== undefined) this.point(cell);
  }

  #hover(at: Point): void {
    const cell = this.#zoom.cellAt(at);
    const last = this.#hovered;
    if (last && cell === last.cell && apart(at, last.at) <= JITTER_PX) return;
    this.#hovered = { at, cell };
    this.#aim('hover', cell);
  }

  #aim(type: 'point' | 'pick' | 'hover', index: number | undefined): void {
    this.#returnedTo = undefined;
    this.#zoom.hold();
    this.#session.dispatch(index === undefined ? { type: 'hover', index } : { type, index });
  }
}
