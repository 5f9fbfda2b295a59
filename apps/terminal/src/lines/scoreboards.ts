import { GAMES } from '@noggin/core/games/catalog';
import { boardTitle, type Result, scoreboards } from '@noggin/core/storage';
import type { Words } from '../words/en.ts';

/** Every scoreboard as lines, with an empty one between boards. */
export function describeScoreboards(results: readonly Result[], words: Words): string[] {
  const lines = scoreboards(results).flatMap((board) => [
    '',
    boardTitle(board, GAMES, words.shared),
    ...board.rows.map(({ place, result }) =>
      words.lines.scoreRow(place, result.name, result.result.text, result.date),
    ),
  ]);
  return lines.length ? lines.slice(1) : [words.lines.noScores];
}
