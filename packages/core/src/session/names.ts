import type { Game, GameTypes } from '../match/game.ts';
import { readOptions } from '../match/options.ts';
import { givenName, type Player } from '../match/players.ts';

/** The name that the person in this seat used last, unless someone at the table has it now. */
export function lastName(names: readonly string[], players: readonly Player[], seat: number): string {
  const name = names[players.slice(0, seat).filter(({ bot }) => !bot).length] ?? '';
  return players.some((player) => player.name === name) ? '' : name;
}

/**
 * A game's options, where each person whom nobody has named has the name that they used last.
 * An empty `name` clears the first person's.
 * @throws InputError
 */
export function withLastNames<T extends GameTypes>(
  game: Game<T>,
  given: { readonly name?: unknown },
  names: readonly string[],
): T['options'] {
  const { players } = readOptions(game, given);
  const known = given.name === undefined ? names : ['', ...names.slice(1)];
  const named = [...players];
  players.forEach((player, seat) => {
    if (!player.bot && !givenName(player, seat)) named[seat] = { name: lastName(known, named, seat) };
  });
  return readOptions(game, { ...given, players: named });
}
