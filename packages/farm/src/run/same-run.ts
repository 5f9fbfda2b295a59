import { InputError } from '@noggin/core';
import { quote } from '@noggin/core/common/errors';
import { DEFAULT_MEMORY_MB } from '../strategies/memory.ts';
import type { Run } from './plan.ts';

const SETTINGS = ['strategies', 'rules', 'seed', 'games', 'moveMs', 'memoryMb'] as const;

function settingOf(run: Run, key: (typeof SETTINGS)[number]): unknown {
  return key === 'memoryMb' ? (run.memoryMb ?? DEFAULT_MEMORY_MB) : run[key];
}

/** Refuses a game of another run, and says in what the runs differ. */
export function requireSameRun(expected: Run, run: Run, where: string): void {
  const refuse = (difference: string): never => {
    throw new InputError(`${where} belongs to a different run: ${difference}.`);
  };
  for (const key of SETTINGS) {
    const [has, wanted] = [settingOf(run, key), settingOf(expected, key)];
    if (`${has}` !== `${wanted}`) refuse(`it has ${key} ${quote(has)}, not ${quote(wanted)}`);
  }
  const changed = expected.strategies.find(
    (_, index) =>
      run.digests?.[index] !== expected.digests?.[index] ||
      (run.sources && expected.sources && run.sources[index] !== expected.sources[index]),
  );
  if (changed) refuse(`a strategy's file has changed since, in ${quote(changed)}`);
}
