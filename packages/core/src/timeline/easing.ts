/** Bends progress: 0 gives 0 and 1 gives 1. */
export type Easing = (progress: number) => number;

export const linear: Easing = (progress) => progress;
export const easeIn: Easing = (progress) => progress ** 3;
export const easeOut: Easing = (progress) => 1 - (1 - progress) ** 3;
export const easeInOut: Easing = (progress) => progress * progress * (3 - 2 * progress);
