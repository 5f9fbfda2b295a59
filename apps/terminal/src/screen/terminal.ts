import { writeSync } from 'node:fs';
import { Writable } from 'node:stream';
import { type Input, InputDecoder } from './input.ts';

/** The alternate screen, a hidden cursor, no line wrap, mouse reports in SGR form, and pastes as plain typing. */
const TAKE = '\u001B[?1049h\u001B[?25l\u001B[?7l\u001B[?1000h\u001B[?1003h\u001B[?1006h\u001B[?2004l';
const GIVE_BACK =
  '\u001B[?2026l\u001B[?1006l\u001B[?1003l\u001B[?1000l\u001B[?7h\u001B[0m\u001B[?1049l\u001B[?25h';
const CLEAR = '\u001B[2J\u001B[H';

/** A terminal of one size. Once it is retired, what is written to it goes nowhere. */
export type Surface = NodeJS.WriteStream & { retire(): void };

export interface TerminalUser {
  input(input: Input): void;
  /** The screen is blank, and perhaps of a new size. */
  redraw(surface: Surface): void;
  /** The process is about to be stopped. */
  suspend(): void;
}

/** Borrows the real terminal, and gives it back as it was however the process ends or stops. */
export class Terminal {
  readonly #user: TerminalUser;
  #surface: Surface | undefined;

  constructor(user: TerminalUser) {
    this.#user = user;
    process.prependListener('exit', () => this.#giveBack());
    process.on('SIGTSTP', () => this.#stop());
    process.stdout.on('resize', () => this.#clear());
    const decoder = new InputDecoder((input) => this.#handle(input));
    process.stdin.on('data', (chunk: Buffer) => decoder.write(chunk));
    process.stdin.on('end', () => process.exit(0));
    this.#take();
  }

  #take(): void {
    process.stdin.setRawMode(true);
    process.stdout.write(TAKE);
    this.#clear();
  }

  #giveBack(): void {
    this.#surface?.retire();
    try {
      process.stdin.setRawMode(false);
      writeSync(process.stdout.fd, GIVE_BACK);
    } catch {
      // The terminal has been closed, so there is nothing to restore.
    }
  }

  /** Ink erases by counting the lines it wrote, which a resize makes wrong. So each size gets a fresh start. */
  #clear(): void {
    this.#surface?.retire();
    process.stdout.write(CLEAR);
    let live = true;
    const stream = new Writable({
      write(chunk, _, done) {
        if (live) process.stdout.write(chunk);
        done();
      },
    });
    const retire = (): void => {
      live = false;
    };
    const { columns, rows } = process.stdout;
    this.#surface = Object.assign(stream, {
      isTTY: true,
      columns: columns || 80,
      rows: rows || 24,
      retire,
    }) as Surface;
    this.#user.redraw(this.#surface);
  }

  #stop(): void {
    this.#user.suspend();
    // Windows has no job control, so there the game only pauses.
    if (process.platform === 'win32') return;
    this.#giveBack();
    // Without a listener the signal stops us, with the rest of our job, and the call returns when we are continued.
    process.removeAllListeners('SIGTSTP');
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', () => this.#stop());
    this.#take();
    // A resize while we were stopped went unheard.
    process.kill(process.pid, 'SIGWINCH');
  }

  #handle(input: Input): void {
    const key = input.type === 'key' && input.key;
    if (key === 'Control+C') process.exit(0);
    else if (key === 'Control+Z') this.#stop();
    else if (key === 'Control+L') this.#clear();
    else this.#user.input(input);
  }
}
