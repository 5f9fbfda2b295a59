import { printable } from '@noggin/core/common/errors';
import { plural } from '@noggin/core/words/en-grammar';
import { decisionVerdict, type FarmResult, titleOf, verdict } from '@noggin/farm';
import { inColumns } from './columns.ts';

const HEADINGS = ['Strategy', 'Wins', 'Draws', 'Forfeits', 'Win rate', '95% interval', 'Lowest', 'ms/move'];

function percent(share: number): string {
  return (share * 100).toFixed(1);
}

function signed(elo: number): string {
  return `${Math.round(elo) > 0 ? '+' : ''}${Math.round(elo)}`;
}

function describeElo(result: FarmResult): string[] {
  if (!result.elo) return [];
  const { difference, interval } = result.elo;
  const pair = `${titleOf(result, 0)} against ${titleOf(result, 1)}`;
  const rate = result.strategies[0]?.winRate;
  // A clean sweep sets a bound on one side only.
  if (rate === 1)
    return [`Elo of ${pair}: it won every game, which says only that it is above ${signed(interval[0])}.`];
  if (rate === 0)
    return [`Elo of ${pair}: it won no game, which says only that it is below ${signed(interval[1])}.`];
  return [`Elo of ${pair}: ${signed(difference)} (${interval.map(signed).join(' to ')}).`];
}

/** A farm's result for people. A log holds no times, so a report has none. `margin` is that of a sequential test. */
export function resultTable(
  result: FarmResult,
  msPerMove: readonly (number | undefined)[],
  margin?: number,
): string {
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
  const forfeits = result.strategies.flatMap(({ forfeitReasons }, index) =>
    forfeitReasons.map(
      ({ count, firstGame, reason }) =>
        `${titleOf(result, index)} forfeited ${plural(count, 'game')}, first game ${firstGame}: ${printable(reason)}`,
    ),
  );
  return [
    `${plural(result.games, 'game')}. "Lowest" is the mean of the lowest colour.`,
    '',
    ...inColumns([HEADINGS, ...rows], 0),
    '',
    ...forfeits,
    ...describeElo(result),
    margin ? decisionVerdict(result, margin) : verdict(result),
  ].join('\n');
}
