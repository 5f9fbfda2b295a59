import { InputError } from '@noggin/core';
import { readLog } from './log/log.ts';
import type { GameVisitor } from './log/log-line.ts';
import { FarmMerge } from './run/merge.ts';
import { differentRun } from './run/same-run.ts';
import { TournamentMerge } from './tournament/merge.ts';

export type Merged = (ReturnType<FarmMerge['finish']> | ReturnType<TournamentMerge['finish']>) & {
  readonly repeated: number;
  /** Lines that a kill cut short. */
  readonly cut: number;
};

/** The result of one run or tournament from its logs, with each game counted once. @throws InputError */
export async function mergeLogs(paths: readonly string[], onGame?: GameVisitor): Promise<Merged> {
  let merge: FarmMerge | TournamentMerge | undefined;
  let repeated = 0;
  let cut = 0;
  const visit: GameVisitor = (line, where) => {
    const { farm, tournament } = line;
    merge ??= farm ? new FarmMerge(farm) : new TournamentMerge(tournament);
    const isNew =
      merge instanceof FarmMerge
        ? farm && merge.add(farm, where)
        : tournament && merge.add(tournament, where);
    if (isNew === undefined) throw differentRun(where, 'one is of the farm, and the other a tournament');
    if (isNew) onGame?.(line, where);
    else repeated++;
  };
  for (const path of paths) cut += await readLog(path, visit);
  if (!merge) throw new InputError('The logs hold no games.');
  return { ...merge.finish(), repeated, cut };
}
