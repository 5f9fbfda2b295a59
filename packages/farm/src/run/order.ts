import type { Conditions, Shard } from './plan.ts';

export interface Resumption {
  /** The strategies' files that are watched for changes. */
  readonly files: readonly string[];
  /** Some of the games come from a log that watched only each strategy's main file. */
  readonly mainFilesOnly: boolean;
}

/** What a farm and a tournament are both asked to do. */
export interface Order extends Conditions {
  readonly games: number;
  readonly jobs: number;
  readonly shard?: Shard | undefined;
  readonly log?: string | undefined;
  /** Called at the start, with the games that the log already held, and as more are finished. */
  onProgress?(done: number, total: number): void;
  /** Called where a log's games are kept and a user's strategy played in them. */
  onResume?(resumption: Resumption): void;
}
