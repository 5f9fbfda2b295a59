import { compareLists, isObject } from '../common/values.ts';
import type { GameId } from '../definition/game.ts';
import type { Player } from '../match/players.ts';
import { boardAgainst } from '../match/standings.ts';
import { ordinal } from '../words/format.ts';
import type { Result } from './result.ts';

export interface Scoreboard {
  readonly game: GameId;
  readonly board: string;
  /** The best first. Equal results share a place, and the earlier stands above. */
  readonly rows: readonly { readonly place: number; readonly result: Result }[];
  /** How many ranked results there are, shown or not. */
  readonly total: number;
}

function compare(a: Result, b: Result): number {
  return compareLists(a.result.order ?? [], b.result.order ?? []);
}

/** Results stored before boards named their bots still have those in their options. */
function boardOf({ board, options }: Result): string {
  const players = Array.isArray(options?.players) ? options.players.filter(isObject) : [];
  return boardAgainst(board, players as unknown as Player[]);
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

/** Where a new result stands among the others, as a sentence. A loss gets no place and no praise. */
export function verdict(result: Result, others: readonly Result[]): string {
  if (!result.ranked) return result.practice ? 'Practice game: not ranked.' : 'Not ranked.';
  if (result.result.place > 1) return 'The score is kept on the scoreboard.';
  const rivals = others.filter(
    (other) => other.ranked && other.game === result.game && boardOf(other) === result.board,
  );
  const place = 1 + rivals.filter((rival) => compare(rival, result) < 0).length;
  const best = rivals.every((rival) => rival.name !== result.name || compare(result, rival) < 0);
  return `${ordinal(place)} of ${rivals.length + 1} on the scoreboard.${best ? ' Personal best!' : ''}`;
}
