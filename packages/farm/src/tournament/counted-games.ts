import type { NamedGame } from '../log/log-line.ts';
import { GameSet } from '../run/game-set.ts';
import { tableKey } from './schedule.ts';

/** Which games of which tables have been met. */
export class CountedGames {
  readonly #byTable = new Map<string, GameSet>();

  of(names: readonly string[]): GameSet {
    return this.#byTable.get(tableKey(names)) ?? new GameSet();
  }

  /** Returns false for a game that is counted already. */
  add({ names, number }: NamedGame): boolean {
    const games = this.of(names);
    this.#byTable.set(tableKey(names), games);
    return games.add(number);
  }
}
