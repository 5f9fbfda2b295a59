// Who sits where in a farm's games, and what they are called. The farm and the viewers of its logs must agree on both.

import { truncate } from '../../common/text.ts';
import { isNatural, isObject } from '../../common/values.ts';
import { fitName, NAME_LIMIT } from '../../match/players.ts';
import { ingenious } from './game.ts';

/** Which strategy sits in a seat. */
export function strategyAt(game: number, seat: number, players: number): number {
  return (seat + game - 1) % players;
}

/** A strategy's name, with its number where another has the same. */
export function strategyLabel(names: readonly string[], index: number): string {
  const name = names[index] ?? '';
  return names.filter((each) => each === name).length > 1 ? `${name} (${index + 1})` : name;
}

/** Names cut to a player's length, with room for a strategy's number where they will get one. */
function fitNames(names: readonly string[]): string[] {
  const cut = names.map((name) => fitName(name));
  return cut.map((name) =>
    cut.indexOf(name) === cut.lastIndexOf(name) ? name : truncate(name, NAME_LIMIT - ' (1)'.length),
  );
}

/**
 * A line of a farm log with the farm's labels for its players. The record itself numbers equal names by seat,
 * and seats rotate from game to game. Anything else is returned as it is.
 */
export function withFarmLabels(record: unknown): unknown {
  if (!isObject(record) || !isObject(record.farm) || !isObject(record.options)) return record;
  const { names, number } = record.farm;
  const { players } = record.options;
  if (!Array.isArray(names) || !Array.isArray(players) || !isNatural(number)) return record;
  if (names.length !== players.length || names.length > ingenious.seating.max) return record;
  if (!names.every((name) => typeof name === 'string')) return record;
  const fitted = fitNames(names);
  const labelled = players.map((player, seat) => ({
    ...player,
    name: strategyLabel(fitted, strategyAt(number, seat, players.length)),
  }));
  return { ...record, options: { ...record.options, players: labelled } };
}
