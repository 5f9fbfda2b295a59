import type { Bot, Random } from '@noggin/core';
import type { Mover } from '@noggin/core/games/ingenious/referee/game-loop';
import type { IngeniousMove, IngeniousTypes, IngeniousView } from '@noggin/core/ingenious';
import type { Printed } from './output.ts';
import type { TimeLimits } from './time-bank.ts';

export interface Limits extends TimeLimits {
  /** For a user's strategy. @default 1024 */
  readonly memoryMb?: number | undefined;
  /** Gets the strategy's debug output. */
  readonly onOutput?: (text: string) => void;
}

/** One seat for a strategy, game after game. Asking it for a move never fails: what goes wrong is a forfeit. */
export interface StrategyPlayer extends Bot<IngeniousTypes> {
  /** What it has printed in this game. */
  readonly printed: Printed;
  /** Starts it and gives its name. A move does so too where needed. @throws InputError */
  load(): Promise<string>;
  think(view: IngeniousView, random: Random): Promise<IngeniousMove>;
  /** `think` for the referee, which saves making a view. */
  readonly decide: Mover;
  newGame(): void;
  stop(): void;
}
