/** A choice: made at once, made elsewhere, or made here in slices short enough to fit between frames. */
export type Thought<Choice> = Choice | Promise<Choice> | Iterator<undefined, Choice>;

export function isSliced<Choice>(thought: object): thought is Iterator<undefined, Choice> {
  return 'next' in thought && typeof thought.next === 'function';
}

/** Does all the slices of a thought at once, where no screen waits. */
export function finish<Choice extends object, Later extends Promise<Choice> = never>(
  thought: Choice | Iterator<undefined, Choice> | Later,
): Choice | Later {
  if (!isSliced<Choice>(thought)) return thought;
  for (;;) {
    const slice = thought.next();
    if (slice.done) return slice.value;
  }
}
