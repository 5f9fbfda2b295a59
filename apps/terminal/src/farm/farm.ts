import { InputError } from '@noggin/core';
import { runFarm } from '@noggin/farm';
import { type RunFlags, withProgress } from './running.ts';
import { resultTable } from './table.ts';

interface FarmFlags extends Omit<RunFlags, 'games'> {
  readonly games?: number;
  readonly untilDecided?: boolean;
  readonly margin?: number;
}

const USUAL_GAMES = 1000;
const MOST_GAMES_UNTIL_DECIDED = 100_000;
const USUAL_MARGIN = 20;

export async function farm(strategies: string[], flags: FarmFlags): Promise<void> {
  const { untilDecided, games = untilDecided ? MOST_GAMES_UNTIL_DECIDED : USUAL_GAMES } = flags;
  if (flags.margin && !untilDecided) throw new InputError('--margin goes with --until-decided.');
  const margin = untilDecided ? (flags.margin ?? USUAL_MARGIN) : undefined;
  const { result, msPerMove } = await withProgress(flags.log, (listeners) =>
    runFarm({ ...flags, ...listeners, strategies, games, margin }),
  );
  if (!flags.shard && result.games > games) {
    console.error(`Played ${result.games} games, so that each strategy had each seat on each deal.`);
  }
  console.log(flags.json ? JSON.stringify(result) : resultTable(result, msPerMove, margin));
}
