import type { Review } from '../definition/review.ts';
import type { GameTypes } from '../definition/types.ts';
import type { ViewerEnvironment } from './stepper.ts';

/** How long the work goes on before input and drawing get their turn. */
const WORK_MS = 20;

/** Works out a review on the clock, a few slices between two frames. */
export class Analysis<T extends GameTypes> {
  review: Review<T> | undefined;
  /** From 0 to 1. */
  progress = 0;
  readonly #environment: ViewerEnvironment;
  readonly #slices: Iterator<number, Review<T>>;
  #cancel: (() => void) | undefined;

  constructor(environment: ViewerEnvironment, slices: Iterator<number, Review<T>>) {
    this.#environment = environment;
    this.#slices = slices;
  }

  /** Goes on from where it stopped, unless it is running or done. */
  run(): void {
    if (!this.review) this.#cancel ??= this.#environment.clock.after(0, () => this.#work());
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }

  #work(): void {
    const { clock } = this.#environment;
    const until = clock.now() + WORK_MS;
    const percent = Math.floor(100 * this.progress);
    this.#cancel = undefined;
    do {
      const slice = this.#slices.next();
      if (slice.done) this.review = slice.value;
      this.progress = slice.done ? 1 : slice.value;
    } while (!this.review && clock.now() < until);
    this.run();
    // Drawing takes time from the work, so it waits for a change that shows.
    if (this.review || Math.floor(100 * this.progress) !== percent) this.#environment.changed();
  }
}
