import { type Result, scoreboards } from '@noggin/core/storage';
import { localDay } from '@noggin/core/words/dates';
import { ordinal } from '@noggin/core/words/format';
import { boardTitle } from '../games.ts';

export function describeScoreboards(results: readonly Result[]): string[] {
  const lines = scoreboards(results).flatMap((board) => [
    '',
    boardTitle(board),
    ...board.rows.map(
      ({ place, result }) =>
        `${ordinal(place).padStart(5)}: ${result.name}, ${result.result.text}, on ${localDay(result.date)}`,
    ),
  ]);
  return lines.length ? lines.slice(1) : ['No ranked results yet.'];
}
