/** A choice: made at once, made elsewhere, or made here in slices short enough to fit between frames. */
export type Thought<Choice> = Choice | Promise<Choice> | Iterator<undefined, Choice>;

/** Follows one thought to its choice. To cancel it, drop it. */
export class Thinking<Choice extends object> {
  choice: Choice | undefined;
  #slices: Iterator<undefined, Choice> | undefined;

  /** `wake` is called when a promised choice has arrived and `step` can collect it. */
  constructor(thought: Thought<Choice>, wake: () => void) {
    if (thought instanceof Promise) {
      thought.then((value) => {
        this.#slices = { next: () => ({ done: true, value }) };
        wake();
      });
    } else if ('next' in thought) this.#slices = thought;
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

/** Does all the slices of a thought at once, where no screen waits. */
export function finish<Choice extends object, Later extends Promise<Choice> = never>(
  thought: Choice | Iterator<undefined, Choice> | Later,
): Choice | Later {
  if (!('next' in thought)) return thought;
  for (;;) {
    const slice = thought.next();
    if (slice.done) return slice.value;
  }
}

/** Resolves when a match or a session next changes, as it does when a promised move arrives. */
export function nextChange(source: { subscribe(listener: () => void): () => void }): Promise<void> {
  return new Promise((resolve) => {
    const stop = source.subscribe(() => {
      stop();
      resolve();
    });
  });
}
