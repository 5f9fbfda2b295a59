import type { FarmResult, StrategyResult } from './tally.ts';

/** Whether the lead of the best strategy is real, in a sentence. It is when the two best intervals don't overlap. */
export function verdict({ games, strategies }: FarmResult): string {
  if (!games) return 'No games were played.';
  const [best, next] = strategies.toSorted((a, b) => b.winRate - a.winRate) as [
    StrategyResult,
    StrategyResult,
  ];
  const title = (entry: StrategyResult): string =>
    strategies.filter(({ name }) => name === entry.name).length > 1
      ? `${entry.name} (${strategies.indexOf(entry) + 1})`
      : entry.name;
  if (best.interval[0] > next.interval[1]) {
    return `The difference is real: ${title(best)} is better than ${strategies.length > 2 ? 'the others' : title(next)}.`;
  }
  return `The difference between ${title(best)} and ${title(next)} could be luck. More games would narrow the intervals.`;
}
