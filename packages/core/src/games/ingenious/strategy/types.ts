import type { Worth } from '../engine/placements.ts';
import type { Color, Placement, RuleSet, Score, Tile } from '../pieces.ts';

/** What a player can read of a game. The real game and a simulation of it read alike. */
export interface Table {
  readonly rules: RuleSet;
  readonly players: number;
  /** The seat whose turn it is, from 0. */
  readonly seat: number;
  /** Every placement so far, in order. */
  readonly placements: readonly Placement[];
  /** The score of the seat in turn. */
  readonly score: Score;
  /** By seat. */
  readonly scores: readonly Score[];
  /** The tiles of the seat in turn. */
  readonly hand: readonly Tile[];
  readonly bagSize: number;
  /** Each distinct legal placement once. It is never empty when a placement is due, and empty otherwise. */
  legalPlacements(): Placement[];
  /** Never throws for a bad placement. */
  isLegal(placement: Placement): boolean;
  /** The points on the board, before any cap. The cells must be free and adjacent; the tile need not be in hand. */
  gain(placement: Placement): Score;
  /** `undefined` for a free cell and for one off the board. */
  colorAt(d: number, a: number): Color | undefined;
  /** The legal placement that adds the most worth to the six colours, found without listing them all. */
  best(worth: Worth, random: () => number): Placement;
}

/** The real game, for the length of one call to a strategy. */
export interface View extends Table {
  /** A private copy to search in, with the hidden tiles dealt at random from those unseen. */
  simulate(random: () => number): Simulation;
}

/** An imagined game in which the caller moves for every seat. */
export interface Simulation extends Table {
  /** Which call is due. */
  readonly phase: 'place' | 'swap' | 'over';
  place(placement: Placement): void;
  swap(accept: boolean): void;
  /** Plays `best` and takes every swap, for all seats, to the end or for at most `placements`. */
  playOut(worth: Worth, placements?: number): void;
  /** Each seat's place, from 1, if the game ended now. */
  places(): number[];
  /** An independent copy, which will draw the same tiles. */
  copy(): Simulation;
}

export type Params = Readonly<Record<string, string>>;

export interface Context {
  /** A seeded stream in [0, 1) that tells nothing about the deal. */
  random(): number;
  /** The time allowed for this call. */
  readonly timeLimitMs: number;
  /** Those after the strategy's path, as in `./bot.mjs?depth=3`. The referee always gives it, empty if there are none. */
  readonly params?: Params;
}

export interface Strategy {
  readonly name?: string;
  place(view: View, context: Context): Placement | Promise<Placement>;
  /** Asked only when a swap is allowed. Without it, the player swaps. */
  swap?(view: View, context: Context): boolean | Promise<boolean>;
  /** `place` in slices. Where it exists it is called instead, and the screen is drawn at each `yield`. */
  ponder?(view: View, context: Context): Iterator<undefined, Placement>;
}

/** A module's default export: a strategy, or a function that makes one for each game. */
export type StrategySource = Strategy | (() => Strategy);
