import { type GameRecord, InputError } from '@noggin/core';
import { printable } from '@noggin/core/common/errors';
import type { GameSummary, Run } from './plan.ts';

/** What a line holds beside the record. Nothing in it depends on timing, so equal runs give equal lines. */
export interface LogNote extends GameSummary {
  readonly run: Run;
  readonly names: readonly string[];
}

const LINE_START = '{"format":1,"game":"ingenious"';
const LINE_END = /"(moveMs|memoryMb)":\d+\}\}\}$/;
const MOST_GAMES = 2 ** 30;

export function logLine(record: GameRecord, farm: LogNote): string {
  return `${JSON.stringify({ ...record, farm })}\n`;
}

function isNote(value: Partial<LogNote> | undefined): value is LogNote {
  const { run, number = 0, finishes, names } = value ?? {};
  const players = run?.strategies?.length ?? 0;
  return (
    players >= 2 &&
    players <= 6 &&
    Number.isInteger(run?.games) &&
    Number.isInteger(number) &&
    number >= 1 &&
    number <= (run?.games ?? 0) &&
    (run?.games ?? 0) <= MOST_GAMES &&
    [run?.strategies, names, finishes].every((list) => Array.isArray(list) && list.length === players) &&
    (names ?? []).every((name) => typeof name === 'string' && printable(name) === name) &&
    (finishes ?? []).every(
      (finish) =>
        Number.isInteger(finish?.place) &&
        Number.isInteger(finish.lowest) &&
        ['string', 'undefined'].includes(typeof finish.forfeit),
    )
  );
}

/** The note on a line, or `undefined` for a line that lost its end to a kill, or its start to a power cut. */
export function readLogLine(line: string, where: string): LogNote | undefined {
  try {
    const { format, farm } = JSON.parse(line);
    if (format === 1 && isNote(farm)) return farm;
  } catch {
    if (LINE_START.startsWith(line.slice(0, LINE_START.length)) || LINE_END.test(line)) return undefined;
  }
  throw new InputError(`${where} is not a game from a farm log of this release.`);
}
