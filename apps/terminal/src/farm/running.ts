// What a farm and a tournament both show while they run.
import { relative } from 'node:path';
import { printable } from '@noggin/core/common/errors';
import { listWords } from '@noggin/core/words/en-grammar';
import type { Order, Resumption } from '@noggin/farm';
import { Progress } from './progress.ts';

interface Listeners extends Required<Pick<Order, 'onProgress' | 'onResume'>> {
  onOutput(text: string): void;
}

export type RunFlags = Omit<Order, keyof Listeners> & { readonly json?: boolean };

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

/** Runs with a progress bar on stderr, and says on Ctrl-C how to go on. */
export function withProgress<Result>(
  log: string | undefined,
  run: (listeners: Listeners) => Promise<Result>,
): Promise<Result> {
  const progress = new Progress(process.stderr, () => performance.now());
  process.on('SIGINT', () => {
    progress.note(
      log
        ? 'Stopped. The same command goes on from here.\n'
        : 'Stopped. With --log FILE a run can be resumed.\n',
    );
    process.exit(130);
  });
  return run({
    onProgress: (done, total) => progress.update(done, total),
    onResume: (resumption) => progress.note(describeResumption(resumption)),
    onOutput: (text) => progress.note(text),
  }).finally(() => progress.note(''));
}
