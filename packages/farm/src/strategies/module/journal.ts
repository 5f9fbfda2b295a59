// How a process that plays a whole game shows how far it is. Before each call to the module it overwrites a small
// file, which costs a fortieth of a round trip. The farm reads that only when the game is late or the process dies.
import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Choice } from '@noggin/core/games/ingenious/engine/position';

/** The game's serial number, the call's deadline and the count of choices. The choices follow. */
const HEADER = 3;
/** A game has at most 120 placements, and a swap question after each. */
const SLOTS = HEADER + 240;
const SWAP = -1;
const KEEP = -2;

export interface JournalEntry {
  /** All that were made before the call. */
  readonly choices: readonly Choice[];
  /** On the clock of `systemMs`. */
  readonly deadline: number;
}

/** Unlike `performance.now`, this is the same in every process. */
export function systemMs(): number {
  const [seconds, nanoseconds] = process.hrtime();
  return seconds * 1e3 + nanoseconds / 1e6;
}

export class Journal {
  readonly file: number;
  readonly #slots = new Float64Array(SLOTS);

  constructor(file: number) {
    this.file = file;
  }

  /** A new one that has no name, so nothing is left behind. There is none where no temporary file can be written. */
  static create(): Journal | undefined {
    const path = join(tmpdir(), `noggin-${randomUUID()}`);
    let file: number | undefined;
    try {
      file = openSync(path, 'wx+', 0o600);
      unlinkSync(path);
      // It takes its room now, so that a full disk is never blamed on a strategy.
      writeSync(file, new Float64Array(SLOTS));
      return new Journal(file);
    } catch {
      if (file !== undefined) closeSync(file);
      return undefined;
    }
  }

  write(serial: number, { choices, deadline }: JournalEntry): void {
    const slots = this.#slots;
    let used = HEADER;
    slots[0] = serial;
    slots[1] = deadline;
    slots[2] = choices.length;
    for (const choice of choices) slots[used++] = typeof choice === 'number' ? choice : choice ? SWAP : KEEP;
    writeSync(this.file, slots, 0, used * slots.BYTES_PER_ELEMENT, 0);
  }

  /** The last entry, if it is of this game. */
  read(serial: number): JournalEntry | undefined {
    const slots = this.#slots;
    readSync(this.file, slots, 0, slots.byteLength, 0);
    const [game, deadline = 0, count = 0] = slots;
    const codes = [...slots.subarray(HEADER, HEADER + count)];
    return game === serial
      ? { choices: codes.map((code) => (code < 0 ? code === SWAP : code)), deadline }
      : undefined;
  }
}
