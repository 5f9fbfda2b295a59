import { strategyLabel } from '@noggin/core/games/ingenious/farm-seats';
import { plural } from '@noggin/core/words/en-grammar';
import type { FarmResult, StrategyResult } from './tally.ts';

/** A strategy's name, with its number where another has the same. */
export function titleOf({ strategies }: FarmResult, index: number): string {
  return strategyLabel(
    strategies.map(({ name }) => name),
    index,
  );
}

/** Whether the lead of the best strategy is real, in a sentence. It is when the two best intervals don't overlap. */
export function verdict(result: FarmResult): string {
  const { games, strategies } = result;
  if (!games) return 'No games were played.';
  const [best, next] = strategies.toSorted((a, b) => b.winRate - a.winRate) as [
    StrategyResult,
    StrategyResult,
  ];
  const title = (entry: StrategyResult): string => titleOf(result, strategies.indexOf(entry));
  if (best.interval[0] > next.interval[1]) {
    return `The difference is real: ${title(best)} is better than ${strategies.length > 2 ? 'the others' : title(next)}.`;
  }
  return `The difference between ${title(best)} and ${title(next)} could be luck. More games would narrow the intervals.`;
}

/** What a sequential test found, in a sentence. */
export function decisionVerdict(result: FarmResult, margin: number): string {
  const [first, second] = [titleOf(result, 0), titleOf(result, 1)];
  const after = `after ${plural(result.games, 'game')}`;
  return {
    first: `Decided ${after}: ${first} is better than ${second}.`,
    second: `Decided ${after}: ${second} is better than ${first}.`,
    equal: `Decided ${after}: ${first} and ${second} are equal, in that a lead of ${margin} Elo is unlikely.`,
    undecided: `Undecided ${after}. Allow more with --games, or ask for less with a larger --margin.`,
  }[result.decision ?? 'undecided'];
}
