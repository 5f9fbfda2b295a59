import type { IngeniousTypes } from '@noggin/core/ingenious';
import type { Session } from '@noggin/core/session';
import { cellAtPoint } from '@noggin/ingenious-pictures/svg';

/** A hand that rests on a mouse still moves it by this many pixels. */
const JITTER_PX = 3;

/** Turns a mouse, a pen or a finger on the Ingenious board into intents. */
export class BoardPointer {
  readonly #session: Session<IngeniousTypes>;
  /** The cell that the pointer was last on, and whether it has left the one where it went down. */
  #press: { cell: number | undefined; dragged: boolean } = { cell: undefined, dragged: false };
  #hoveredAt = { x: Infinity, y: Infinity };

  constructor(session: Session<IngeniousTypes>) {
    this.#session = session;
  }

  readonly down = (event: PointerEvent): void => {
    this.#press = { cell: this.#cellUnder(event), dragged: false };
  };

  readonly move = (event: PointerEvent): void => {
    const index = this.#cellUnder(event);
    const { clientX: x, clientY: y } = event;
    const entered = index !== this.#press.cell;
    if (entered) this.#press = { cell: index, dragged: true };
    if (event.buttons) {
      // A finger moves a little as it taps, so it drags the tile only once it has left its cell.
      if (entered && index !== undefined) this.#session.dispatch({ type: 'point', index });
    } else if (entered || Math.hypot(x - this.#hoveredAt.x, y - this.#hoveredAt.y) > JITTER_PX) {
      this.#hoveredAt = { x, y };
      this.#session.dispatch({ type: 'hover', index });
    }
  };

  readonly leave = (): void => this.#session.dispatch({ type: 'hover', index: undefined });

  readonly click = (event: MouseEvent): void => {
    const index = this.#cellUnder(event);
    if (index !== undefined && !this.#press.dragged) this.#session.dispatch({ type: 'pick', index });
  };

  readonly rotate = (event: Event): void => {
    event.preventDefault();
    this.#session.dispatch({ type: 'rotate', step: 1 });
  };

  #cellUnder({ clientX, clientY, currentTarget }: MouseEvent): number | undefined {
    const matrix = (currentTarget as Element).querySelector('svg')?.getScreenCTM();
    const players = this.#session.match?.options.players.length;
    return matrix && players
      ? cellAtPoint(players, new DOMPoint(clientX, clientY).matrixTransform(matrix.inverse()))
      : undefined;
  }
}
