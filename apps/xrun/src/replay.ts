import type { Frame } from '@noggin/core/games/ingenious/viewer/frames';

/** The frames of a state or a game, which may still be coming. */
export interface Replay {
  /** A state opens at its end; a game plays from its start. */
  readonly kind: 'state' | 'game';
  readonly title: string;
  /** The frames so far. */
  readonly frames: Frame[];
  /** Those of a game that is still being played. Whoever takes one adds it to `frames`. */
  readonly coming?: AsyncGenerator<Frame>;
}

/** Goes through a replay to its end, and gives the last frame. */
export async function runThrough({ frames, coming }: Replay, visit?: (frame: Frame) => void): Promise<Frame> {
  for (const frame of frames) visit?.(frame);
  for await (const frame of coming ?? []) {
    frames.push(frame);
    visit?.(frame);
  }
  return frames.at(-1) as Frame;
}
