import { InputError } from '@noggin/core';
import { quote } from '@noggin/core/common/errors';
import { DEFAULT_MEMORY_MB } from '../strategies/memory.ts';
import type { Conditions, Run } from './plan.ts';

const DEFAULTS = { bankMs: 0, memoryMb: DEFAULT_MEMORY_MB };
const CONDITIONS = ['rules', 'seed', 'moveMs', 'bankMs', 'memoryMb'] as const;

export function differentRun(where: string, difference: string): InputError {
  return new InputError(`${where} belongs to a different run: ${difference}.`);
}

/** A setting as the command line names it. */
function nameOf(key: string): string {
  return key === 'strategies' ? key : `--${key.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** Refuses a game that was played under other conditions, or with another value of the one setting that `also` names. */
export function requireSameConditions<Settings extends Conditions>(
  expected: Settings,
  settings: Settings,
  also: keyof Settings & string,
  where: string,
): void {
  for (const key of [also, ...CONDITIONS]) {
    const fallback = DEFAULTS[key as keyof typeof DEFAULTS];
    const [has, wanted] = [settings[key] ?? fallback, expected[key] ?? fallback];
    if (`${has}` !== `${wanted}`)
      throw differentRun(
        where,
        `it has ${nameOf(key)} ${quote(has)}, not ${quote(wanted)}. For these settings, use a new log`,
      );
  }
}

/** Refuses a game of another run of the farm, and says in what the runs differ. */
export function requireSameRun(expected: Run, run: Run, where: string): void {
  requireSameConditions(expected, run, 'strategies', where);
  const changed = expected.strategies.find(
    (_, index) =>
      run.digests?.[index] !== expected.digests?.[index] ||
      (run.sources && expected.sources && run.sources[index] !== expected.sources[index]),
  );
  if (changed)
    throw differentRun(where, `a strategy's file has changed since, in ${quote(changed)} or what it imports`);
}
