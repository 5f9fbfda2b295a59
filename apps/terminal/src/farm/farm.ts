import { relative } from 'node:path';
import { printable } from '@noggin/core/common/errors';
import type { RuleSet } from '@noggin/core/ingenious';
import { listWords, plural } from '@noggin/core/words/en-grammar';
import { mergeLogs, type Resumption, runFarm, type Shard } from '@noggin/farm';
import { Progress } from './progress.ts';
import { resultTable } from './table.ts';

interface FarmFlags {
  readonly games: number;
  readonly rules: RuleSet;
  readonly seed: string;
  readonly jobs: number;
  readonly moveMs: number;
  readonly memoryMb: number;
  readonly log?: string;
  readonly shard?: Shard;
  readonly json?: boolean;
}

const NAMED_FILES = 5;

function describeResumption({ files, mainFilesOnly }: Resumption): string {
  const names = files.slice(0, NAMED_FILES).map((file) => printable(relative('.', file)));
  if (files.length > NAMED_FILES) names.push(`${files.length - NAMED_FILES} more`);
  const older = mainFilesOnly
    ? 'The log is from an older release, which watched no imports and no quoted paths.\n'
    : '';
  return `Watched for changes: ${listWords(names) || 'no file'}.
Not watched: other files, installed packages and the environment. If those changed, use a new log.\n${older}`;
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
    onResume: (resumption) => progress.note(describeResumption(resumption)),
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
