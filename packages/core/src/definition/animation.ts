import type { Timeline } from '../timeline/timeline.ts';

/** A piece of animation that explains a move. A scene finds its value by its key. */
export interface Clip {
  readonly key: string;
  readonly timeline: Timeline<number>;
  /** The game can't be played without it, so neither reduced motion nor input drops it. */
  readonly essential?: boolean;
}

/** The value of a running clip, or `undefined` when none has that key. */
export type Motion = (key: string) => number | undefined;

/** The motion of a picture in which nothing moves. */
export const still: Motion = () => undefined;
