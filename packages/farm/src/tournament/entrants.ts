import { createHash } from 'node:crypto';
import { dirname } from 'node:path';
import { InputError } from '@noggin/core';
import { printable, quote } from '@noggin/core/common/errors';
import pLimit from 'p-limit';
import { fingerprint } from '../strategies/digest.ts';
import type { Entry } from '../strategies/entries.ts';
import { strategyPlayer } from '../strategies/player.ts';
import type { Spec } from '../strategies/spec.ts';
import { LoadError } from '../strategies/strategy-process.ts';
import type { Limits } from '../strategies/types.ts';
import { type Excluded, MOST_ENTRANTS } from './roster.ts';

const NAMED_EXCLUSIONS = 3;

export interface Entrant {
  readonly name: string;
  readonly spec: Spec;
  /** Changes with its code and its parameters, and not with where it lies. */
  readonly digest: string;
  /** Those that the digest covers. */
  readonly files: readonly string[];
}

async function admit(entry: Entry, limits: Limits): Promise<Entrant | Excluded> {
  const { name } = entry;
  if (!('spec' in entry)) return { name, reason: entry.reason };
  const spec = 'path' in entry.spec ? { ...entry.spec, folder: dirname(entry.spec.path) } : entry.spec;
  const trial = strategyPlayer(spec, limits);
  try {
    await trial.load();
    const { sources, files } = await fingerprint(spec);
    const identity = JSON.stringify([sources, spec.params, 'path' in spec ? '' : spec.text]);
    return { name, spec, files, digest: createHash('sha256').update(identity).digest('hex').slice(0, 12) };
  } catch (error) {
    return { name, reason: error instanceof LoadError ? error.reason : printable((error as Error).message) };
  } finally {
    trial.stop();
  }
}

/** Loads each entry once, `jobs` at a time. @throws InputError for too many, or too few to fill a table */
export async function admitEntries(
  entries: readonly Entry[],
  { jobs, table }: { readonly jobs: number; readonly table: number },
  limits: Limits,
): Promise<{ entrants: Entrant[]; excluded: Excluded[] }> {
  const strategies = entries.filter((entry) => 'spec' in entry).length;
  if (strategies > MOST_ENTRANTS)
    throw new InputError(`A tournament takes at most ${MOST_ENTRANTS} entrants, not ${strategies}.`);
  const admitted = await pLimit(jobs).map(entries, (entry) => admit(entry, limits));
  const entrants = admitted.filter((each) => 'spec' in each);
  const excluded = admitted.filter((each) => 'reason' in each);
  if (entrants.length >= table) return { entrants, excluded };
  const reasons = excluded.slice(0, NAMED_EXCLUSIONS).map(({ name, reason }) => ` ${quote(name)}: ${reason}`);
  const more = excluded.length > NAMED_EXCLUSIONS ? ' For the others, use: noggin check' : '';
  throw new InputError(
    `It takes at least ${table} entrants to fill a table, and ${entrants.length} can play.${reasons.join('')}${more}`,
  );
}
