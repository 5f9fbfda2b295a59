import { Random } from '../../../common/random.ts';
import { finish, type Thought } from '../../../definition/thought.ts';
import { chanceFor } from '../../../host/bot-runner.ts';
import { applyMove, type IngeniousMove } from '../engine/moves.ts';
import { Position } from '../engine/position.ts';
import { explainFault } from '../explain-fault.ts';
import type { RuleSet } from '../pieces.ts';
import { forfeit } from '../strategy/runner.ts';

/** Chooses for one seat. It gets the real position, so it must show a strategy only what its seat may know. */
export type Mover = (
  position: Position,
  chance: Random,
  moves: readonly IngeniousMove[],
) => Thought<IngeniousMove>;

export interface SeatReport {
  /** From 1. */
  readonly place: number;
  /** The score of its lowest colour. */
  readonly lowest: number;
  readonly forfeit: string | undefined;
  readonly moves: number;
  readonly thinkingMs: number;
}

export interface GameOrder {
  readonly rules: RuleSet;
  readonly seed: string;
  /** By seat. */
  readonly movers: readonly Mover[];
  /** The game's first moves, if they were made elsewhere. The movers take over after the last legal one. */
  readonly played?: readonly IngeniousMove[] | undefined;
  now(): number;
}

/** Plays one game as fast as its movers answer, and checks every move. */
export async function runGame(order: GameOrder): Promise<{ moves: IngeniousMove[]; seats: SeatReport[] }> {
  const { rules, seed, movers, played = [], now } = order;
  const position = Position.deal(rules, movers.length, Random.fromSeed(seed));
  const chance = chanceFor('bot', seed);
  const moves: IngeniousMove[] = [];
  const players = movers.map((decide) => ({ decide, moves: 0, thinkingMs: 0 }));
  const inTurn = (): (typeof players)[number] => players[position.turn] as (typeof players)[number];

  for (const move of played) {
    const player = inTurn();
    if (applyMove(position, move)) break;
    moves.push(move);
    player.moves++;
  }

  let time = now();
  while (position.phase !== 'over') {
    const player = inTurn();
    const thought = player.decide(position, chance.fork(moves.length), moves);
    const answer = finish<IngeniousMove, Promise<IngeniousMove>>(thought);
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
    moves,
    seats: position.seats.map(({ score, forfeit }, seat) => ({
      place: places[seat] ?? 1,
      lowest: Math.min(...score),
      forfeit,
      moves: players[seat]?.moves ?? 0,
      thinkingMs: players[seat]?.thinkingMs ?? 0,
    })),
  };
}
