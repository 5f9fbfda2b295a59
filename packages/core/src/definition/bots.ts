import type { Random } from '../common/random.ts';
import type { Reaction } from './controls.ts';
import type { Timed } from './rules.ts';
import type { Thought } from './thought.ts';
import type { GameTypes } from './types.ts';

export interface Bot<T extends GameTypes> {
  think(view: T['view'], random: Random): Thought<T['move']>;
  /** Played for a bot that takes too long. */
  readonly overdue?: Timed<T['move']>;
  /** Called when its game is left, so that it can free what it holds. */
  stop?(): void;
}

export interface Hints<T extends GameTypes> {
  think(view: T['view'], random: Random): Thought<T['move']>;
  /** Sets the controls up to make the move, and says what it is. */
  offer(controls: T['controls'], move: T['move'], view: T['view']): Reaction<T>;
  /** Why the hint key can't be used now, if it can't. */
  refuse?(controls: T['controls'], view: T['view']): string | undefined;
}
