import { GAMES } from '@noggin/core/games/catalog';
import { boardTitle, type Result, scoreboards } from '@noggin/core/storage';
import { en } from '@noggin/core/words/en';
import { ordinal } from '@noggin/core/words/en-grammar';

export function describeScoreboards(results: readonly Result[]): string[] {
  const lines = scoreboards(results).flatMap((board) => [
    '',
    boardTitle(board, GAMES, en),
    ...board.rows.map(
      ({ place, result }) =>
        `${ordinal(place).padStart(5)}: ${result.name}, ${result.result.text}, on ${en.day(result.date)}`,
    ),
  ]);
  return lines.length ? lines.slice(1) : ['No ranked results yet.'];
}
