import { formatClock } from '@noggin/core/words/dates';

const BAR = 24;
const REDRAW_MS = 100;
/** Away from a terminal, as in a scheduler's log, a line now and then is enough. */
const LOG_MS = 30_000;
const ERASE = '\r\u001B[K';

interface Stream {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** A progress bar with the time left. */
export class Progress {
  readonly #stream: Stream;
  readonly #now: () => number;
  /** Games from an earlier attempt say nothing about the pace. */
  #start: { time: number; done: number } | undefined;
  #drawnAt = 0;
  #showing = false;

  constructor(stream: Stream, now: () => number) {
    this.#stream = stream;
    this.#now = now;
  }

  update(done: number, total: number): void {
    const time = this.#now();
    if (!this.#start) {
      this.#start = { time, done };
      this.#drawnAt = this.#stream.isTTY ? -Infinity : time;
      if (done) this.note(`Resuming: the log holds ${done} of ${total} games.\n`);
    }
    if (time - this.#drawnAt < (this.#stream.isTTY ? REDRAW_MS : LOG_MS)) return;
    this.#drawnAt = time;
    const msPerGame = (time - this.#start.time) / (done - this.#start.done);
    const left = Number.isFinite(msPerGame) ? `, ${formatClock(msPerGame * (total - done))} left` : '';
    const line = `[${'#'.repeat((BAR * done) / (total || 1)).padEnd(BAR, '.')}] ${done} of ${total} games${left}`;
    this.#showing = this.#stream.isTTY === true;
    this.#stream.write(this.#showing ? ERASE + line : `${line}\n`);
  }

  /** Takes the bar away, and writes in its place. */
  note(text: string): void {
    this.#stream.write((this.#showing ? ERASE : '') + text);
    this.#showing = false;
  }
}
