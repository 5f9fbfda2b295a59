import type { Applied, HostedRules } from '../definition/rules.ts';
import type { GameTypes, Player, Reason } from '../definition/types.ts';
import { moversOf } from './movers.ts';

/** The moves of a game with the state after each. */
export class History<T extends GameTypes> {
  readonly #rules: HostedRules<T>;
  readonly #players: readonly Player[];
  readonly #steps: Applied<T>[];
  readonly moves: T['move'][];

  constructor(
    rules: HostedRules<T>,
    players: readonly Player[],
    steps: readonly Applied<T>[],
    moves: readonly T['move'][],
  ) {
    this.#rules = rules;
    this.#players = players;
    this.#steps = [...steps];
    this.moves = [...moves];
  }

  get latest(): Applied<T> {
    return this.#steps.at(-1) as Applied<T>;
  }

  /** The index of the last move that a person chose, or -1. */
  get lastChoice(): number {
    return this.moves.findLastIndex((move, index) => {
      const { state } = this.#steps[index] as Applied<T>;
      const seat = this.#rules.turn(state);
      return (
        seat !== undefined && !this.#players[seat]?.bot && moversOf(this.#rules, state, move).includes(seat)
      );
    });
  }

  push(move: T['move']): Reason | undefined {
    const step = this.#rules.apply(this.latest.state, move);
    if ('refused' in step) return step.refused;
    this.#steps.push(step);
    // The caller may go on to change its own object.
    this.moves.push({ ...move });
    return undefined;
  }

  /** Keeps the first `count` moves. */
  rewind(count: number): void {
    this.moves.length = count;
    this.#steps.length = count + 1;
  }
}
