import { printable } from '../common/errors.ts';
import type { Player } from '../definition/types.ts';

/** The names of those in first place. */
export function winnersOf(players: readonly Player[], places: readonly number[]): string[] {
  return players.filter((_, seat) => places[seat] === 1).map(({ name }) => name);
}

/** The bots at a table, in an order that doesn't depend on their seats. */
export function botsOf(players: readonly Player[]): string[] {
  return players.flatMap(({ bot }) => (bot ? printable(bot) : [])).sort();
}

/**
 * The end of a board's key that names its bots, since a result against a weak one says nothing against a strong one.
 * Results store the key, so it is built here and not by a word file.
 */
export function botsKey(players: readonly Player[]): string {
  const bots = botsOf(players);
  const last = bots.pop();
  if (last === undefined) return '';
  return bots.length ? `, against ${bots.join(', ')} and ${last}` : `, against ${last}`;
}
