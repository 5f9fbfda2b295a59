import type { RuleSet } from '@noggin/core/ingenious';
import type { TimeLimits } from '../strategies/time-bank.ts';

/** What decides a game beside its players. A farm and a tournament have the same. */
export interface Conditions extends TimeLimits {
  readonly rules: RuleSet;
  readonly seed: string;
  /** A farm's log has none where it has no `sources`, and then it is the default. */
  readonly memoryMb?: number | undefined;
}

/** A run of the farm. Logs of the same run agree on all of it but `games` and `margin`, which only say where to stop. */
export interface Run extends Conditions {
  /** As the user gave them. */
  readonly strategies: readonly string[];
  /** For each strategy, a digest of its main file, so that an edited strategy makes a new run. */
  readonly digests: readonly string[];
  /** For each strategy, a digest of all its files. A run of built-in strategies has none, nor has a log from 0.1. */
  readonly sources?: readonly string[] | undefined;
  /** A whole number of deals. */
  readonly games: number;
  /** In Elo, for a run that stops once it is decided. */
  readonly margin?: number | undefined;
}

/** One of `count` disjoint parts, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export const UNSHARDED: Shard = { index: 1, count: 1 };

/** How one strategy fared in one game. */
export interface Finish {
  readonly place: number;
  readonly lowest: number;
  readonly forfeit?: string | undefined;
}

/** The games of a table are numbered from 1. Each deal is played once from each rotation of the seats, in a row. */
export interface GameSummary {
  readonly number: number;
  /** By strategy, not by seat. */
  readonly finishes: readonly Finish[];
}

/** From 0. */
export function dealOf(game: number, players: number): number {
  return Math.floor((game - 1) / players);
}

/** The numbers of the games of every `step`th deal, from `first` to before `end`. */
export function* gamesOfDeals(first: number, end: number, step: number, players: number): Generator<number> {
  for (let deal = first; deal < end; deal += step)
    for (let rotation = 1; rotation <= players; rotation++) yield deal * players + rotation;
}

/** Shards take whole deals in turn. `offset` says which shard takes the first. */
export function inShard(game: number, players: number, { index, count }: Shard, offset = 0): boolean {
  return (dealOf(game, players) + offset) % count === index - 1;
}

export function shardSize({ games, strategies: { length } }: Run, { index, count }: Shard): number {
  return Math.ceil((games / length - (index - 1)) / count) * length;
}

const MOST_SAMPLES = 128;

/** A deal is a sample. Later deals share the samples in turn, which is as sound and keeps the memory flat. */
export function sampleOf(game: number, players: number): number {
  return dealOf(game, players) % MOST_SAMPLES;
}
