import { clamp } from '../common/values.ts';
import { type Easing, easeInOut, easeOut, linear } from './easing.ts';
import { type Mix, mixNumber } from './mix.ts';

/** A value that changes over time. Nothing runs: whoever has a clock asks for the value at a time. */
export interface Timeline<Value> {
  /** In milliseconds. */
  readonly duration: number;
  /** Pure. Before 0 it gives the first value, and after the duration the last. */
  sample(time: number): Value;
}

export interface TweenOptions<Value> {
  readonly from: Value;
  readonly to: Value;
  readonly duration: number;
  /** @default linear */
  readonly easing?: Easing;
}

function checked(ms: number): number {
  if (ms >= 0 && ms < Infinity) return ms;
  throw new RangeError(`A length of time must be 0 ms or more, not ${ms}.`);
}

/** The share of the duration that has passed, from 0 to 1. */
export function timer(duration: number): Timeline<number> {
  return {
    duration: checked(duration),
    sample: (time) => (time >= duration ? 1 : clamp(time / duration, 0, 1)),
  };
}

/** Goes from one value to another. Anything but a number needs a `mix`. */
export function tween(options: TweenOptions<number>): Timeline<number>;
export function tween<Value>(options: TweenOptions<Value> & { readonly mix: Mix<Value> }): Timeline<Value>;
export function tween(options: TweenOptions<number> & { readonly mix?: Mix<number> }): Timeline<number> {
  const { from, to, duration, easing = linear, mix = mixNumber } = options;
  const progress = timer(duration);
  return { duration, sample: (time) => mix(from, to, easing(progress.sample(time))) };
}

/** Holds the first value for a while, then plays. */
export function delay<Value>(ms: number, timeline: Timeline<Value>): Timeline<Value> {
  return { duration: checked(ms) + timeline.duration, sample: (time) => timeline.sample(time - ms) };
}

/** Plays each when the one before it ends. */
export function sequence<Value>(first: Timeline<Value>, ...rest: Timeline<Value>[]): Timeline<Value> {
  return rest.reduce(
    (before, next) => ({
      duration: before.duration + next.duration,
      sample: (time) => (time < before.duration ? before.sample(time) : next.sample(time - before.duration)),
    }),
    first,
  );
}

/** Plays all at once. A sample has one value for each. */
export function parallel<Values extends readonly unknown[]>(
  ...timelines: { [Index in keyof Values]: Timeline<Values[Index]> }
): Timeline<Values> {
  return {
    duration: Math.max(0, ...timelines.map(({ duration }) => duration)),
    sample: (time) => timelines.map((timeline) => timeline.sample(time)) as unknown as Values,
  };
}

/** Starts each `gap` milliseconds after the one before it started. */
export function stagger<Value>(gap: number, timelines: readonly Timeline<Value>[]): Timeline<Value[]> {
  return parallel<Value[]>(...timelines.map((timeline, index) => delay(index * gap, timeline)));
}

/** Rises from 0 to 1, holds, and falls back to 0. Each part is in milliseconds. */
export function fadeOut({
  rise,
  hold,
  fall,
}: {
  rise: number;
  hold: number;
  fall: number;
}): Timeline<number> {
  return sequence(
    tween({ from: 0, to: 1, duration: rise, easing: easeOut }),
    delay(hold, tween({ from: 1, to: 0, duration: fall, easing: easeInOut })),
  );
}
