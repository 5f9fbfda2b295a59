import { Random } from '../../../common/random.ts';
import type { Bot } from '../../../definition/bots.ts';
import { finish, type Thought } from '../../../definition/thought.ts';
import { chanceFor } from '../../../host/bot-runner.ts';
import { FORMAT, type GameRecord } from '../../../match/record.ts';
import { applyMove, type IngeniousMove } from '../engine/moves.ts';
import { Position } from '../engine/position.ts';
import { explainFault } from '../explain-fault.ts';
import { forfeit, StrategyRunner } from '../strategy/runner.ts';
import type { StrategySource } from '../strategy/types.ts';
import type { IngeniousOptions, IngeniousTypes } from '../types.ts';
import { viewOf } from '../view.ts';

/** A strategy to run right here, or a bot that is shown a view and answers from elsewhere. */
export type Entrant = StrategySource | Bot<IngeniousTypes>;

export interface SeatReport {
  /** From 1. */
  readonly place: number;
  /** The score of its lowest colour. */
  readonly lowest: number;
  readonly forfeit: string | undefined;
  readonly moves: number;
  readonly thinkingMs: number;
}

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
  const position = Position.deal(options.rules, entrants.length, Random.fromSeed(seed));
  const chance = chanceFor('bot', seed);
  const moves: IngeniousMove[] = [];
  const players = entrants.map((entrant, seat) => {
    let decide: (random: Random) => Thought<IngeniousMove>;
    if (typeof entrant !== 'function' && !('place' in entrant))
      decide = (random) => entrant.think(viewOf(position, options.players, seat), random);
    else {
      const runner = new StrategyRunner(entrant, timeLimitMs);
      decide = (random) => runner.decide(position, random);
    }
    return { decide, moves: 0, thinkingMs: 0 };
  });

  let time = now();
  while (position.phase !== 'over') {
    const player = players[position.turn] as (typeof players)[number];
    const answer = finish<IngeniousMove, Promise<IngeniousMove>>(player.decide(chance.fork(moves.length)));
    let move = answer instanceof Promise ? await answer : answer;
    const fault = applyMove(position, move);
    if (fault) {
      move = forfeit(explainFault(fault));
      applyMove(position, move);
    }
    moves.push(move);
    player.moves++;
    const asked = time;
    time = now();
    player.thinkingMs += time - asked;
  }

  const places = position.places();
  return {
    record: { format: FORMAT, game: 'ingenious', options, seed, moves },
    seats: position.seats.map(({ score, forfeit }, seat) => ({
      place: places[seat] ?? 1,
      lowest: Math.min(...score),
      forfeit,
      moves: players[seat]?.moves ?? 0,
      thinkingMs: players[seat]?.thinkingMs ?? 0,
    })),
  };
}
