import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { printable } from '@noggin/core/common/errors';
import { writeState } from '@noggin/core/ingenious';
import { plural } from '@noggin/core/words/en-grammar';
import { checkStrategy, limitOutput } from '@noggin/farm';

/** Under `npm start` the commands are not on the PATH. */
const XRUN = process.env.npm_package_name === 'noggin' ? './xrun' : 'xrun';

function shellWord(text: string): string {
  return /^[\w./:-]+$/.test(text) ? text : `'${printable(text).replaceAll("'", "'\\''")}'`;
}

export async function check(
  strategy: string,
  { moveMs, memoryMb }: { moveMs: number; memoryMb: number },
): Promise<void> {
  const onOutput = limitOutput((text) => process.stderr.write(text));
  let folder: string | undefined;
  let failures = 0;
  for await (const { title, rules, positions, failure } of checkStrategy(strategy, {
    timeLimitMs: moveMs,
    memoryMb,
    onOutput,
  })) {
    console.log(
      `${failure ? 'FAIL' : 'ok  '}  ${rules}: ${title}${failure ? '' : ` (${plural(positions, 'position')})`}`,
    );
    if (!failure) continue;
    failures++;
    folder ??= mkdtempSync(join(tmpdir(), 'noggin-check-'));
    const file = join(folder, `${rules}-${title.replaceAll(' ', '-')}.xml`);
    writeFileSync(file, writeState(failure.state));
    const flags = `--rules ${rules} --seed ${failure.seed} --move-ms ${moveMs} --memory-mb ${memoryMb}`;
    console.log(
      `      ${failure.reason}\n      See it: ${XRUN} ${shellWord(file)} ${flags} --strategy ${shellWord(strategy)}`,
    );
    if (!failure.repeats)
      console.log(
        "      That shows the position but not the failure: a state has no swap question, no bonus and no other player's score.",
      );
  }
  console.log(failures ? `\n${plural(failures, 'situation')} went wrong.` : '\nIt kept every contract.');
  process.exitCode = failures ? 1 : 0;
}
