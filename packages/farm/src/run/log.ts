import { closeSync, createReadStream, fstatSync, openSync, readSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { type GameRecord, InputError } from '@noggin/core';
import { messageOf, printable, quote } from '@noggin/core/internal';
import type { GameSummary, Run } from './plan.ts';

/** What a line holds beside the record. Nothing in it depends on timing, so equal runs give equal lines. */
export interface LogNote extends GameSummary {
  readonly run: Run;
  readonly names: readonly string[];
}

const LINE_START = '{"format":1,"game":"ingenious"';

export function logLine(record: GameRecord, farm: LogNote): string {
  return `${JSON.stringify({ ...record, farm })}\n`;
}

function isNote(value: Partial<LogNote> | undefined): value is LogNote {
  const { run, number = 0, finishes, names } = value ?? {};
  const players = run?.strategies?.length;
  return (
    Number.isInteger(run?.games) &&
    Number.isInteger(number) &&
    number >= 1 &&
    number <= (run?.games ?? 0) &&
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

/** The note on a line, or `undefined` for a line that a kill cut short. */
function readLine(line: string, where: string): LogNote | undefined {
  try {
    const { format, farm } = JSON.parse(line);
    if (format === 1 && isNote(farm)) return farm;
  } catch {
    if (LINE_START.startsWith(line.slice(0, LINE_START.length))) return undefined;
  }
  throw new InputError(`${where} is not a game from a farm log of this release.`);
}

/** Refuses a game of another run, and says in what the runs differ. */
export function requireSameRun(expected: Run, { run }: LogNote, where: string): void {
  const key = (Object.keys(expected) as (keyof Run)[]).find((each) => `${run[each]}` !== `${expected[each]}`);
  if (!key) return;
  const difference =
    key === 'digests'
      ? "a strategy's file has changed since"
      : `it has ${key} ${quote(run[key])}, not ${quote(expected[key])}`;
  throw new InputError(`${where} belongs to a different run: ${difference}.`);
}

/** Reads a log line by line. Returns how many lines were cut short. @throws InputError */
export async function readLog(path: string, visit: (note: LogNote, where: string) => void): Promise<number> {
  let number = 0;
  let cut = 0;
  const input = createReadStream(path);
  try {
    for await (const line of createInterface({ input, crlfDelay: Infinity })) {
      const where = `Line ${++number} of ${quote(path)}`;
      if (!line.trim()) continue;
      const note = readLine(line.trim(), where);
      if (note) visit(note, where);
      else cut++;
    }
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`The log ${quote(path)} can't be read: ${messageOf(error)}`);
  } finally {
    input.destroy();
  }
  return cut;
}

/** Appends to a log, and never changes what is there. */
export class LogWriter {
  readonly #file: number;
  /** Ends a last line that a kill cut short. */
  #lead = '';

  constructor(path: string) {
    try {
      this.#file = openSync(path, 'a+');
    } catch (error) {
      throw new InputError(`The log ${quote(path)} can't be written: ${messageOf(error)}`);
    }
    const { size } = fstatSync(this.#file);
    const last = Buffer.alloc(1);
    if (size && readSync(this.#file, last, 0, 1, size - 1) && last.toString() !== '\n') this.#lead = '\n';
  }

  append(lines: string): void {
    writeFileSync(this.#file, this.#lead + lines);
    this.#lead = '';
  }

  close(): void {
    closeSync(this.#file);
  }
}
