import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A frame that is lower than this is taken to be waiting for its content's height, as a new one of 150 px is. */
const LOWEST_FIXED_FRAME_PX = 260;

function measure(): number {
  return innerHeight < LOWEST_FIXED_FRAME_PX ? screen.availHeight : innerHeight;
}

/**
 * The height that an element in an iframe may count on. Many pages size a frame to its content, so an element that
 * followed `vh` there would chase its own height.
 */
export class WindowHeight implements ReactiveController {
  /** In pixels. It is `undefined` outside a frame. */
  #value: number | undefined;
  readonly #host: ReactiveControllerHost & Element;
  #width = 0;

  constructor(host: ReactiveControllerHost & Element) {
    this.#host = host;
    host.addController(this);
  }

  /** The declaration that hands the height to the styles. */
  get style(): string {
    return this.#value ? `--window-height: ${this.#value}px` : '';
  }

  hostConnected(): void {
    if (window.parent === window) return;
    this.#width = innerWidth;
    this.#value = measure();
    addEventListener('resize', this.#resized);
  }

  hostDisconnected(): void {
    removeEventListener('resize', this.#resized);
  }

  /** A frame that follows its content never cuts the element off, and never changes its width for it. */
  readonly #resized = (): void => {
    if (innerHeight < this.#host.clientHeight) this.#value = measure();
    else if (innerWidth !== this.#width) this.#value = Math.max(this.#value ?? 0, measure());
    this.#width = innerWidth;
    this.#host.requestUpdate();
  };
}
