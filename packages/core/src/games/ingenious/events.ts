import type { Placement, Score } from './pieces.ts';

interface Placed {
  readonly type: 'placed';
  readonly seat: number;
  readonly placement: Placement;
  /** The cells that scored. */
  readonly lines: readonly number[];
  readonly before: Score;
  readonly after: Score;
}

export type IngeniousEvent =
  | Placed
  | { readonly type: 'swapped' | 'kept'; readonly seat: number }
  | { readonly type: 'forfeited'; readonly seat: number; readonly reason: string };
