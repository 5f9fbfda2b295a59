import { compareLists, isObject } from '../common/values.ts';
import type { GameId, Player } from '../definition/types.ts';
import { botsKey } from '../match/standings.ts';
import type { Words } from '../words/en.ts';
import type { Result } from './result.ts';

export interface Scoreboard {
  readonly game: GameId;
  /** Its key. `boardName` has the words for it. */
  readonly board: string;
  /** The best first. Equal results share a place, and the earlier stands above. */
  readonly rows: readonly { readonly place: number; readonly result: Result }[];
  /** How many ranked results there are, shown or not. */
  readonly total: number;
}

function compare(a: Result, b: Result): number {
  return compareLists(a.result.order ?? [], b.result.order ?? []);
}

/** The players of a stored result, as far as they can be read. */
function playersOf({ options }: Result): Player[] {
  const players: unknown[] = Array.isArray(options?.players) ? options.players : [];
  return players.filter(
    (player): player is Player => isObject(player) && ['string', 'undefined'].includes(typeof player.bot),
  );
}

/** The keys of format 1 may lack their bots, which are then found in the options. */
function boardOf(result: Result): string {
  const bots = botsKey(playersOf(result));
  return result.board.endsWith(bots) ? result.board : result.board + bots;
}

/** The top of each board, with the board that was played last first. `results` are in the order they were stored. */
export function scoreboards(results: readonly Result[], length = 10): Scoreboard[] {
  const boards = new Map<string, Result[]>();
  for (const result of results.toReversed()) {
    const key = `${result.game} ${boardOf(result)}`;
    if (!result.ranked) continue;
    if (!boards.has(key)) boards.set(key, []);
    boards.get(key)?.push(result);
  }
  return Array.from(boards.values(), (entries) => {
    const latest = entries[0] as Result;
    const top = entries.reverse().sort(compare).slice(0, length);
    const rows = top.map((result) => ({
      place: 1 + top.findIndex((other) => !compare(other, result)),
      result,
    }));
    return { game: latest.game, board: boardOf(latest), rows, total: entries.length };
  });
}

function rivalsOf({ game, board }: Result, others: readonly Result[]): Result[] {
  return others.filter((other) => other.ranked && other.game === game && boardOf(other) === board);
}

export function isPersonalBest(result: Result, others: readonly Result[]): boolean {
  const own = others.filter(({ name }) => name === result.name);
  return result.ranked && rivalsOf(result, own).every((rival) => compare(result, rival) < 0);
}

/** Where a new result stands among the others, as a sentence. A loss gets no place and no praise. */
export function verdict(result: Result, others: readonly Result[], { scores: words }: Words): string {
  if (!result.ranked) return result.practice ? words.practice : words.unranked;
  if (result.result.place > 1) return words.kept;
  const rivals = rivalsOf(result, others);
  const place = 1 + rivals.filter((rival) => compare(rival, result) < 0).length;
  return words.placed(place, rivals.length + 1, isPersonalBest(result, rivals));
}
