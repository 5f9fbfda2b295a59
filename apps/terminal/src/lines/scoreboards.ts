import { ordinal, type Result, scoreboards } from '@noggin/core/internal';
import { boardTitle } from '../games.ts';

export function describeScoreboards(results: readonly Result[]): string[] {
  const lines = scoreboards(results).flatMap((board) => [
    '',
    boardTitle(board),
    ...board.rows.map(
      ({ place, result }) =>
        `${ordinal(place).padStart(5)}: ${result.name}, ${result.result.text}, on ${result.date.slice(0, 10)}`,
    ),
  ]);
  return lines.length ? lines.slice(1) : ['No ranked results yet.'];
}
