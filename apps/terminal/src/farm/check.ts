import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { printable } from '@noggin/core/common/errors';
import { writeState } from '@noggin/core/ingenious';
import { plural } from '@noggin/core/words/en-grammar';
import {
  absoluteText,
  checkStrategy,
  type Entry,
  type Finding,
  findSituations,
  hasMainFile,
  isFolderOfEntries,
  LoadError,
  limitOutput,
  readEntries,
  type Spec,
} from '@noggin/farm';

interface CheckFlags {
  readonly moveMs: number;
  readonly memoryMb: number;
  readonly json?: boolean;
}

interface Checked extends Omit<Finding, 'failure'> {
  readonly failure?:
    | { readonly reason: string; readonly command: string; readonly repeats: boolean }
    | undefined;
}

interface Verdict {
  readonly name: string;
  readonly ok: boolean;
  /** Why it could not be loaded. */
  readonly reason?: string;
  readonly situations: readonly Checked[];
}

/** Under `npm start` the commands are not on the PATH. */
const IS_IN_CHECKOUT = process.env.npm_package_name === 'noggin';

function shellWord(text: string): string {
  return /^[\w./:=-]+$/.test(text) ? text : `'${printable(text).replaceAll("'", "'\\''")}'`;
}

/** The command that shows a strategy a state, in the folder where the check ran it. */
function commandFor(spec: Spec, file: string, flags: string): string {
  const given = `${shellWord(file)} ${flags} --strategy ${shellWord(spec.folder ? absoluteText(spec) : spec.text)}`;
  if (!spec.folder) return `${IS_IN_CHECKOUT ? './xrun' : 'xrun'} ${given}`;
  return `(cd ${shellWord(spec.folder)} && ${IS_IN_CHECKOUT ? shellWord(resolve('xrun')) : 'xrun'} ${given})`;
}

/** Checks one strategy, and writes each position that went wrong to a file. @throws LoadError */
async function* checkAndSave(
  findings: AsyncIterable<Finding>,
  spec: Spec,
  flags: CheckFlags,
): AsyncGenerator<Checked> {
  let folder: string | undefined;
  for await (const { title, rules, positions, failure } of findings) {
    if (!failure) {
      yield { title, rules, positions };
      continue;
    }
    folder ??= mkdtempSync(join(tmpdir(), 'noggin-check-'));
    const file = join(folder, `${rules}-${title.replaceAll(' ', '-')}.xml`);
    const { reason, repeats, state, seed } = failure;
    writeFileSync(file, writeState(state));
    const command = commandFor(
      spec,
      file,
      `--rules ${rules} --seed ${seed} --move-ms ${flags.moveMs} --memory-mb ${flags.memoryMb}`,
    );
    yield { title, rules, positions, failure: { reason, command, repeats } };
  }
}

function describeSituation({ title, rules, positions, failure }: Checked): string {
  if (!failure) return `ok    ${rules}: ${title} (${plural(positions, 'position')})`;
  const lines = [`FAIL  ${rules}: ${title}`, failure.reason, `See it: ${failure.command}`];
  if (!failure.repeats)
    lines.push(
      "That shows the position but not the failure: a state has no swap question, no bonus and no other player's score.",
    );
  return lines.join('\n      ');
}

/** Among many, an entry gets a line, and its first failure. */
function describeEntry({ name, ok, reason, situations }: Verdict): string {
  if (ok) return `ok    ${name}`;
  const failed = situations.filter(({ failure }) => failure);
  const [first] = failed;
  if (!first) return `FAIL  ${name} can't be loaded\n      ${reason}`;
  const count = `${failed.length} of ${situations.length} situations`;
  return describeSituation(first).replace('FAIL  ', () => `FAIL  ${name} in ${count}, first in `);
}

function conclusion(verdicts: readonly Verdict[], isAlone: boolean): string {
  const failures = verdicts.flatMap(({ situations }) => situations).filter(({ failure }) => failure).length;
  if (isAlone) return failures ? `${plural(failures, 'situation')} went wrong.` : 'It kept every contract.';
  return `${verdicts.filter(({ ok }) => ok).length} of ${plural(verdicts.length, 'entry', 'entries')} kept every contract.`;
}

export async function check(texts: string[], flags: CheckFlags): Promise<void> {
  const entries = readEntries(texts);
  const isAlone = !flags.json && texts.length === 1 && !texts.some(isFolderOfEntries);
  // What many entries print would bury their lines.
  const limits = {
    ...flags,
    onOutput: limitOutput((text) => entries.length === 1 && process.stderr.write(text)),
  };
  const situations = await findSituations();

  async function checkEntry(entry: Entry): Promise<Verdict> {
    const { name } = entry;
    if ('reason' in entry) return { name, ok: false, reason: entry.reason, situations: [] };
    const checked: Checked[] = [];
    try {
      for await (const each of checkAndSave(
        checkStrategy(entry.spec, situations, limits),
        entry.spec,
        flags,
      )) {
        checked.push(each);
        if (isAlone) console.log(describeSituation(each));
      }
    } catch (error) {
      if (isAlone || !(error instanceof LoadError)) throw error;
      return { name, ok: false, reason: error.reason, situations: [] };
    }
    return { name, ok: checked.every(({ failure }) => !failure), situations: checked };
  }

  const verdicts: Verdict[] = [];
  for (const entry of entries) {
    if ('isData' in entry) {
      console.error(`skip  ${entry.name}: ${entry.reason}`);
      continue;
    }
    const verdict = await checkEntry(entry);
    verdicts.push(verdict);
    if (!isAlone && !flags.json) console.log(describeEntry(verdict));
  }
  console.log(flags.json ? JSON.stringify({ entrants: verdicts }) : `\n${conclusion(verdicts, isAlone)}`);
  if (verdicts.length && verdicts.every(({ ok }) => ok)) return;
  process.exitCode = 1;
  for (const folder of texts.filter(isFolderOfEntries).filter(hasMainFile))
    console.error(
      `If that folder is one strategy, give it a label: noggin check ${shellWord(`mine=${folder}`)}`,
    );
}
