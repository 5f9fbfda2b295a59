import type { Bot } from '../../../definition/bots.ts';
import { FORMAT, type GameRecord } from '../../../match/record.ts';
import { StrategyRunner } from '../strategy/runner.ts';
import type { StrategySource } from '../strategy/types.ts';
import type { IngeniousOptions, IngeniousTypes } from '../types.ts';
import { viewOf } from '../view.ts';
import { type Mover, runGame, type SeatReport } from './game-loop.ts';

/** A strategy to run right here, or a bot that is shown a view and answers from elsewhere. */
export type Entrant = StrategySource | Bot<IngeniousTypes>;

export interface RefereeConfig {
  readonly options: IngeniousOptions;
  readonly seed: string;
  /** By seat. */
  readonly entrants: readonly Entrant[];
  /** Told to the strategies. Only a bot that runs elsewhere can be held to it. */
  readonly timeLimitMs: number;
  now(): number;
}

/** Plays one game as fast as its players answer, checking every move. `Match` plays the same game from the same seed. */
export async function playGame(
  config: RefereeConfig,
): Promise<{ record: GameRecord<IngeniousTypes>; seats: SeatReport[] }> {
  const { options, seed, entrants, timeLimitMs, now } = config;
  const movers = entrants.map((entrant, seat): Mover => {
    if (typeof entrant !== 'function' && !('place' in entrant))
      return (position, chance) => entrant.think(viewOf(position, options.players, seat), chance);
    const runner = new StrategyRunner(entrant, timeLimitMs);
    return (position, chance) => runner.decide(position, chance);
  });
  const { moves, seats } = await runGame({ rules: options.rules, seed, movers, now });
  return { record: { format: FORMAT, game: 'ingenious', options, seed, moves }, seats };
}
