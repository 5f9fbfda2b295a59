import { InputError } from '@noggin/core';
import { Listeners } from '@noggin/core/common/listeners';
import { PressGuard, type Session } from '@noggin/core/session';
import type { Input } from './decoder.ts';
import { Hotspots } from './hotspots.ts';

/** A terminal doesn't say that a key is held, so the time covers the wait for its first repeat. The reach is in characters. */
const DOUBLE_PRESS = { withinMs: 700, reach: 2 };

/** Hands each key and mouse event to the component that takes it, and drops the second half of a double press. */
export class InputRouter {
  /** The screen on show listens here. */
  readonly keys = new Listeners<[key: string]>();
  readonly hotspots = new Hotspots();
  /** Told just before a key or a click is acted on. */
  readonly presses = new Listeners<[type: 'key' | 'click']>();
  /** Told why a key or a click could not do what it asked for. */
  readonly refusals = new Listeners<[message: string]>();
  readonly #guard: PressGuard;
  #dragging = false;

  constructor(session: Session) {
    this.#guard = new PressGuard(session.environment.clock, () => session.stage, DOUBLE_PRESS);
  }

  route(input: Input): void {
    if (input.type === 'key') {
      if (this.#guard.admits(input)) this.#press('key', () => this.keys.emit(input.key));
    } else if (input.type === 'hover') this.hotspots.hover(input.x, input.y);
    else if (input.type === 'release') this.#drop(input.x, input.y);
    else if (this.#guard.admits({ key: 'Click', at: input })) {
      const hit = this.hotspots.find('click', input.x, input.y);
      this.#dragging = hit?.spot.draggable ?? false;
      if (hit) this.#press('click', () => hit.spot.click(hit.x, hit.y));
    }
  }

  /** Bad input becomes a refusal. Any other error is thrown on. */
  fail(error: unknown): void {
    if (!(error instanceof InputError)) throw error;
    this.refusals.emit(error.message);
  }

  #drop(column: number, row: number): void {
    const hit = this.#dragging && this.hotspots.find('drop', column, row);
    this.#dragging = false;
    if (hit) this.#press('click', () => hit.spot.drop?.(hit.x, hit.y));
  }

  #press(type: 'key' | 'click', action: () => void): void {
    this.presses.emit(type);
    try {
      action();
    } catch (error) {
      this.fail(error);
    }
  }
}
