import type { RuleSet } from '@noggin/core/ingenious';

/** Everything that decides the games of a run. Logs of the same run agree on all of it. */
export interface Run {
  /** As the user gave them. */
  readonly strategies: readonly string[];
  /** For each strategy, a digest of its main file, so that an edited strategy makes a new run. */
  readonly digests: readonly string[];
  /** For each strategy, a digest of all its files. A run of built-in strategies has none, nor has a log from 0.1. */
  readonly sources?: readonly string[] | undefined;
  readonly rules: RuleSet;
  readonly seed: string;
  /** A whole number of deals. */
  readonly games: number;
  readonly moveMs: number;
  /** Left out where `sources` is, and then the default. */
  readonly memoryMb?: number | undefined;
}

/** One of `count` disjoint parts, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** How one strategy fared in one game. */
export interface Finish {
  readonly place: number;
  readonly lowest: number;
  readonly forfeit?: string | undefined;
}

/** Games are numbered from 1. Each deal is played once from each rotation of the seats, in a row. */
export interface GameSummary {
  readonly number: number;
  /** By strategy, not by seat. */
  readonly finishes: readonly Finish[];
}

export function dealOf(game: number, players: number): number {
  return Math.floor((game - 1) / players);
}

/** Shards take whole deals in turn. */
export function inShard(game: number, players: number, { index, count }: Shard): boolean {
  return dealOf(game, players) % count === index - 1;
}

export function shardSize({ games, strategies: { length } }: Run, { index, count }: Shard): number {
  return Math.ceil((games / length - (index - 1)) / count) * length;
}

/** A set of game numbers, at one bit each. */
export class GameSet {
  readonly bits: Uint8Array;

  constructor(bits: Uint8Array) {
    this.bits = bits;
  }

  static empty(games: number): GameSet {
    return new GameSet(new Uint8Array((games >>> 3) + 1));
  }

  has(game: number): boolean {
    return (((this.bits[game >>> 3] ?? 0) >> (game & 7)) & 1) === 1;
  }

  add(game: number): void {
    this.bits[game >>> 3] = (this.bits[game >>> 3] ?? 0) | (1 << (game & 7));
  }
}
