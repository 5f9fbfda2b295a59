import { InputError } from '@noggin/core';
import { readLog } from './log.ts';
import type { LogNote } from './log-line.ts';
import { requireSameRun } from './same-run.ts';
import { type FarmResult, Tally } from './tally.ts';

const NAMED_GAPS = 20;

export interface Merged {
  readonly result: FarmResult;
  readonly repeated: number;
  /** Lines that a kill cut short. */
  readonly cut: number;
  readonly missing: number;
  /** The first stretches of missing games, such as `3-4`. */
  readonly gaps: readonly string[];
}

function findGaps(tally: Tally, games: number): string[] {
  const gaps: string[] = [];
  for (let game = 1; game <= games && gaps.length <= NAMED_GAPS; game++) {
    if (tally.counted.has(game)) continue;
    const first = game;
    while (game < games && !tally.counted.has(game + 1)) game++;
    gaps.push(first === game ? `${first}` : `${first}-${game}`);
  }
  return gaps.length > NAMED_GAPS ? gaps.with(NAMED_GAPS, 'more') : gaps;
}

/** The result of one run from its logs, with each game counted once. @throws InputError */
export async function mergeLogs(paths: readonly string[]): Promise<Merged> {
  let found: { first: LogNote; tally: Tally } | undefined;
  let lines = 0;
  let cut = 0;
  for (const path of paths) {
    cut += await readLog(path, (note, where) => {
      found ??= { first: note, tally: new Tally(note.run) };
      requireSameRun(found.first.run, note.run, where);
      // Lines that know all of the strategies' files must agree with each other, even after lines that don't.
      if (note.run.sources && !found.first.run.sources) found.first = { ...found.first, run: note.run };
      found.tally.add(note);
      lines++;
    });
  }
  if (!found) throw new InputError('The logs hold no games.');
  const { first, tally } = found;
  const { games } = first.run;
  return {
    result: tally.result(first.names),
    repeated: lines - tally.games,
    cut,
    missing: games - tally.games,
    gaps: findGaps(tally, games),
  };
}
