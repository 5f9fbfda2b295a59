import type { RuleSet } from '@noggin/core/ingenious';
import { plural } from '@noggin/core/internal';
import { mergeLogs, runFarm, type Shard } from '@noggin/farm';
import { Progress } from './progress.ts';
import { resultTable } from './table.ts';

interface FarmFlags {
  readonly games: number;
  readonly rules: RuleSet;
  readonly seed: string;
  readonly jobs: number;
  readonly moveMs: number;
  readonly log?: string;
  readonly shard?: Shard;
  readonly json?: boolean;
}

export async function farm(strategies: string[], flags: FarmFlags): Promise<void> {
  const progress = new Progress(process.stderr, () => performance.now());
  process.on('SIGINT', () => {
    progress.note(
      flags.log
        ? 'Stopped. The same command goes on from here.\n'
        : 'Stopped. With --log FILE a run can be resumed.\n',
    );
    process.exit(130);
  });
  const { result, msPerMove } = await runFarm({
    ...flags,
    strategies,
    onProgress: (done, total) => progress.update(done, total),
    onOutput: (text) => progress.note(text),
  }).finally(() => progress.note(''));
  if (!flags.shard && result.games > flags.games) {
    console.error(`Played ${result.games} games, so that each strategy had each seat on each deal.`);
  }
  console.log(flags.json ? JSON.stringify(result) : resultTable(result, msPerMove));
}

export async function report(logs: string[], { json }: { json?: boolean }): Promise<void> {
  const { result, repeated, cut, missing, gaps } = await mergeLogs(logs);
  if (repeated) console.error(`Counted once: ${plural(repeated, 'repeated game')}.`);
  if (cut) console.error(`Skipped: ${plural(cut, 'unfinished line')}.`);
  if (missing) console.error(`Missing ${plural(missing, 'game')}: ${gaps.join(', ')}.`);
  console.log(
    json
      ? JSON.stringify(missing ? { ...result, missing: { count: missing, games: gaps } } : result)
      : resultTable(result, []),
  );
}
