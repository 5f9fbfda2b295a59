import type { Chart } from '../definition/chart.ts';
import type { StatisticsWords } from '../words/en-statistics.ts';
import type { Measure } from './definition.ts';
import type { Bar, Figures } from './figures.ts';

function labelOf({ from, to }: Bar, { spread }: StatisticsWords): string {
  if (to === undefined) return spread.andUp(from);
  return to === from ? `${from}` : spread.range(from, to);
}

/** How often each value came up. `board` is the heading of the games' scoreboard. */
export function spreadChart(
  measure: Measure,
  { spread, failed }: Figures,
  board: string,
  words: StatisticsWords,
): Chart | undefined {
  if (!spread) return undefined;
  const bars = spread.map((bar) => ({ label: labelOf(bar, words), games: bar.games }));
  if (failed && measure.words.failed) bars.push({ label: measure.words.failed, games: failed });
  const values = bars.map(({ games }) => games);
  return {
    kind: 'bars',
    title: words.spread.title(measure.words.title, board),
    labels: bars.map(({ label }) => label),
    series: [{ name: words.spread.series, values }],
    low: 0,
    high: Math.max(...values),
    description: words.spread.description(bars.filter(({ games }) => games)),
    format: words.number,
  };
}

/** How the value has changed, once there are two games to compare. */
export function progressChart(
  measure: Measure,
  { progress = [], games }: Figures,
  board: string,
  words: StatisticsWords,
): Chart | undefined {
  const [first, last] = [progress[0], progress.at(-1)];
  if (!first || !last || first === last) return undefined;
  const values = progress.map(({ average }) => average);
  const change =
    progress.length === games
      ? words.progress.eachGame(games, first.average, last.average)
      : words.progress.averaged(games, first, last);
  const low = Math.floor(Math.min(...values));
  return {
    kind: 'lines',
    title: words.progress.title(measure.words.title, board),
    labels: progress.map(({ date }) => words.shared.day(date)),
    series: [{ name: measure.words.title, values }],
    low,
    high: Math.max(low + 1, Math.ceil(Math.max(...values))),
    description: `${change} ${measure.words.direction}`,
    format: words.number,
  };
}
