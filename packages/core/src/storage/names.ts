import type { Game } from '../definition/game.ts';
import type { GameTypes, Player } from '../definition/types.ts';
import { readOptions } from '../match/options.ts';
import { givenName, readName } from '../match/players.ts';
import type { SafeStorage } from './safe-storage.ts';

const ALONE = 'name';
const FIRST_SEAT = 'name-1';

function keyOf(players: readonly Player[], seat: number): string {
  return players.some(({ bot }, other) => !bot && other !== seat) ? `name-${seat + 1}` : ALONE;
}

/**
 * The names that were used last: one for each seat where people play together, and one for a person who plays alone or
 * against bots. They are kept apart, so that a game alone takes nobody's seat.
 */
export class Names {
  readonly #storage: SafeStorage;

  constructor(storage: SafeStorage) {
    this.#storage = storage;
  }

  /** The name for a person in this seat, unless someone at the table has it now. */
  last(players: readonly Player[], seat: number): string {
    const name = this.#offered(keyOf(players, seat));
    return players.some((player) => player.name === name) ? '' : name;
  }

  /**
   * A game's options, where each person whom nobody has named has their last name. An empty `name` clears the first person's.
   * @throws InputError
   */
  fill<T extends GameTypes>(game: Game<T>, given: { readonly name?: unknown }): T['options'] {
    const players = [...readOptions(game, given).players];
    const decided = given.name === undefined ? -1 : players.findIndex(({ bot }) => !bot);
    players.forEach((player, seat) => {
      if (!player.bot && seat !== decided && !givenName(player, seat))
        players[seat] = { name: this.last(players, seat) };
    });
    return readOptions(game, { ...given, players });
  }

  remember(players: readonly Player[]): void {
    players.forEach((player, seat) => {
      const [key, name] = [keyOf(players, seat), givenName(player, seat)];
      const changed = name ? name !== this.#read(key) : this.#offered(key) !== '';
      if (!player.bot && changed) this.#storage.change((storage) => storage.write(key, name));
    });
  }

  /** Until each has a name of its own, the first seat and the lone player share one. */
  #offered(key: string): string {
    const partner = { [ALONE]: FIRST_SEAT, [FIRST_SEAT]: ALONE }[key];
    return this.#read(key) ?? (partner && this.#read(partner)) ?? '';
  }

  #read(key: string): string | undefined {
    return this.#storage.use('cannotReadName', (storage) => {
      const text = storage.read(key);
      return text === undefined ? undefined : readName(text, this.#storage.words);
    });
  }
}
