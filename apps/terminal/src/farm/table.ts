import { fit, textWidth } from '@noggin/canvas';
import { printable } from '@noggin/core/common/errors';
import { plural } from '@noggin/core/words/en-grammar';
import { type FarmResult, titleOf, verdict } from '@noggin/farm';

const HEADINGS = ['Strategy', 'Wins', 'Draws', 'Forfeits', 'Win rate', '95% interval', 'Lowest', 'ms/move'];

function percent(share: number): string {
  return (share * 100).toFixed(1);
}

/** A farm's result for people. A log holds no times, so a report has none. */
export function resultTable(result: FarmResult, msPerMove: readonly (number | undefined)[]): string {
  const rows = result.strategies.map(({ wins, draws, forfeits, winRate, interval, meanLowest }, index) => {
    const ms = msPerMove[index];
    const time = ms === undefined ? '-' : ms.toFixed(ms < 1 ? 3 : 1);
    return [
      titleOf(result, index),
      `${wins}`,
      `${draws}`,
      `${forfeits}`,
      `${percent(winRate)}%`,
      `${interval.map(percent).join('-')}%`,
      meanLowest.toFixed(1),
      time,
    ];
  });
  const widths = HEADINGS.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => textWidth(row[column] ?? ''))),
  );
  const table = [HEADINGS, ...rows].map((row) =>
    row
      .map((cell, column) => (column ? cell.padStart(widths[column] ?? 0) : fit(cell, widths[0] ?? 0)))
      .join('  '),
  );
  const forfeits = result.strategies.flatMap(({ forfeitReasons }, index) =>
    forfeitReasons.map(
      ({ count, firstGame, reason }) =>
        `${titleOf(result, index)} forfeited ${plural(count, 'game')}, first game ${firstGame}: ${printable(reason)}`,
    ),
  );
  return [
    `${plural(result.games, 'game')}. "Lowest" is the mean of the lowest colour.`,
    '',
    ...table,
    '',
    ...forfeits,
    verdict(result),
  ].join('\n');
}
