import { isSliced, type Thought } from '../definition/thought.ts';

/** Runs one thought to its choice. To cancel it, drop it. */
export class Thinking<Choice extends object> {
  choice: Choice | undefined;
  #slices: Iterator<undefined, Choice> | undefined;

  /** `wake` is called when a promised choice has arrived and `step` can collect it. */
  constructor(thought: Thought<Choice>, wake: () => void) {
    if (thought instanceof Promise) {
      const arrive = (next: () => IteratorResult<undefined, Choice>): void => {
        this.#slices = { next };
        wake();
      };
      // A failure is thrown from `step`, where the caller can catch it.
      thought.then(
        (value) => arrive(() => ({ done: true, value })),
        (error) =>
          arrive(() => {
            throw error;
          }),
      );
    } else if (isSliced<Choice>(thought)) this.#slices = thought;
    else this.choice = thought;
  }

  get hasWork(): boolean {
    return this.#slices !== undefined;
  }

  step(): void {
    const slice = this.#slices?.next();
    if (!slice?.done) return;
    this.choice = slice.value;
    this.#slices = undefined;
  }
}
