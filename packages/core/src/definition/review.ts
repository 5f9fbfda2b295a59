import type { Clip, Motion } from './animation.ts';
import type { Chart } from './chart.ts';
import type { Applied } from './rules.ts';
import type { GameTypes } from './types.ts';

/** A game that has been played, whole or in part. */
export interface PlayedGame<T extends GameTypes> {
  readonly options: T['options'];
  readonly seed: string;
  readonly moves: readonly T['move'][];
  /** The deal, then what each move led to. */
  readonly steps: readonly Applied<T>[];
}

/** What a review says of one choice of a player. */
export interface MoveReview<T extends GameTypes> {
  /** The move's number in the record, from 1. It is also the index of its step. */
  readonly move: number;
  readonly seat: number;
  /** Whole sentences that stand alone. Empty where there is nothing to say. */
  readonly text: string;
  /** What would have been better. */
  readonly better?: T['move'] | undefined;
  /** The game's own numbers, as plain JSON. */
  readonly values: object;
}

export interface Review<T extends GameTypes> {
  /** The game as a whole, a sentence or two each. */
  readonly summary: readonly string[];
  /** `moves` has the number of the move that each of the chart's points stands for. */
  readonly chart?: (Chart & { readonly moves: readonly number[] }) | undefined;
  /** One for each choice of a player, in order. */
  readonly moves: readonly MoveReview<T>[];
  /** The few moves that are most worth a look, the most telling first. Each label names its move in a few words. */
  readonly highlights: readonly { readonly move: number; readonly label: string }[];
}

/** How a game is looked back on. */
export interface Reviewer<T extends GameTypes> {
  /** Works in slices that fit between two frames, and yields how far it is, from 0 to 1. It always gives the same. */
  analyse(game: PlayedGame<T>): Iterator<number, Review<T>>;
  /** The position after `index` moves, for someone who looks on. Its status says what has just happened. */
  scene(game: PlayedGame<T>, index: number, motion: Motion): T['scene'];
  /** The position before a move, with the better one marked on it. */
  betterScene?(game: PlayedGame<T>, move: MoveReview<T>): T['scene'];
  /** Whether a replay stops after this move. By default it stops after each. */
  isStop?(game: PlayedGame<T>, index: number): boolean;
  /** The animation that leads to the stop after `index` moves. By default it is that of each move since the stop before. */
  clips?(game: PlayedGame<T>, index: number): Clip[];
  /** Names a stop after the deal, such as `Turn 3 of 12`. By default a stop is called a move. */
  position?(stop: number, last: number): string;
}
