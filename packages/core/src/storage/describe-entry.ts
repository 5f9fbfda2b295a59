import { printable } from '../common/errors.ts';
import type { Game } from '../definition/game.ts';
import type { Words } from '../words/en.ts';
import { enEntry } from '../words/en-entry.ts';
import type { HistoryEntry } from './history.ts';

/** A row of the history, in words. */
export interface EntryDescription {
  readonly title: string;
  readonly date: string;
  readonly players: string;
  readonly result: string;
}

function describeResult({ results, places }: HistoryEntry, names: readonly string[]): string {
  const [person] = results;
  if (person && names.length < 2) return person.result.text;
  const winners = names.filter((_, seat) => places[seat] === 1);
  if (!person || results.length > 1) return enEntry.winners(winners);
  const { place, text } = person.result;
  if (place > 1) return names.length > 2 ? enEntry.placed(place, names.length, text) : enEntry.lost(text);
  return winners.length > 1 ? enEntry.tied(text) : enEntry.won(text);
}

/** A game from a later release goes by its id. */
export function describeEntry(entry: HistoryEntry, games: readonly Game[], words: Words): EntryDescription {
  const names = entry.options.players.map(({ name }) => printable(name));
  const result = describeResult(entry, names);
  return {
    title: games.find(({ id }) => id === entry.game)?.title ?? entry.game,
    date: words.dayAndTime(entry.date),
    players: enEntry.players(names),
    result: entry.daily ? enEntry.daily(result) : entry.practice ? enEntry.practice(result) : result,
  };
}
