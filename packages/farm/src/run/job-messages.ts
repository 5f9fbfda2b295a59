// What the main thread and a job's thread say to each other.
import type { Spec } from '../strategies/spec.ts';
import type { Conditions, GameSummary } from './plan.ts';

export interface JobOrder {
  readonly conditions: Conditions;
  readonly specs: readonly Spec[];
  /** A tournament's entrants have them already. Without them, a job loads every strategy first, and asks it. */
  readonly names?: readonly string[];
  /** Whether a module that meets only quick built-in strategies may play whole games in its own process. */
  readonly allowsHosting: boolean;
  readonly keepsRecords: boolean;
}

/** Some games of one table. */
export interface Task {
  /** Indexes into the order's `specs`. */
  readonly members: readonly number[];
  readonly games: readonly number[];
}

export interface PlayedGame extends GameSummary {
  /** As JSON, with what the strategies printed. */
  readonly record?: string | undefined;
}

export interface Effort {
  moves: number;
  thinkingMs: number;
}

export interface Batch {
  readonly type: 'games';
  readonly members: readonly number[];
  readonly games: PlayedGame[];
  /** By member. */
  readonly effort: readonly Effort[];
}

export type JobMessage =
  | Batch
  | { readonly type: 'loaded'; readonly names: readonly string[] }
  /** It wants a task, of about `size` games if that is of the same table as its last. */
  | { readonly type: 'idle'; readonly size: number }
  | { readonly type: 'output' | 'refused'; readonly text: string };
