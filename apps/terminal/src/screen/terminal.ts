import { writeSync } from 'node:fs';
import { Writable } from 'node:stream';
import { Listeners } from '@noggin/core/common/listeners';
import { type Input, InputDecoder } from './input/decoder.ts';
import { SMALLEST_WINDOW, type WindowSize } from './size.ts';

/** Reports of the mouse's buttons and moves, in SGR form. */
const MOUSE_ON = '\u001B[?1000h\u001B[?1003h\u001B[?1006h';
const MOUSE_OFF = '\u001B[?1006l\u001B[?1003l\u001B[?1000l';
/** The alternate screen, a hidden cursor, no line wrap, and pastes as plain typing. */
const ENTER = '\u001B[?1049h\u001B[?25l\u001B[?7l\u001B[?2004l';
const RESTORE = `\u001B[?2026l${MOUSE_OFF}\u001B[?7h\u001B[0m\u001B[?1049l\u001B[?25h`;
const CLEAR = '\u001B[2J\u001B[H';

/** Some terminals report a size of nothing. */
function windowSize(): WindowSize {
  const { columns, rows } = process.stdout;
  return { columns: columns || SMALLEST_WINDOW.columns, rows: rows || SMALLEST_WINDOW.rows };
}

/** Takes over the real terminal, and restores it however the process ends or stops. */
export class Terminal {
  /** Told when what is on the screen can't be trusted: after a resize, Ctrl-L or `fg`. */
  readonly redraws = new Listeners<[]>();
  /** Told just before Ctrl-Z stops the process. */
  readonly stops = new Listeners<[]>();
  /** What Ink draws on. Its size changes only in `clear`, and it drops what Ink writes once the terminal is restored. */
  readonly stdout: NodeJS.WriteStream;
  #entered = false;
  #mouse = MOUSE_ON;

  constructor() {
    const stream = new Writable({
      write: (chunk, _, done) => {
        if (this.#entered) process.stdout.write(chunk);
        done();
      },
    });
    this.stdout = Object.assign(stream, { isTTY: true }, windowSize()) as NodeJS.WriteStream;
    process.prependListener('exit', () => this.#restore());
    process.on('SIGTSTP', () => this.#stop());
    process.stdout.on('resize', () => this.redraws.emit());
    this.#enter();
    this.clear();
  }

  /** Starts to read keys and the mouse. Whatever was typed before this call comes first. */
  listen(listener: (input: Input) => void): void {
    const decoder = new InputDecoder((input) => this.#handle(input, listener));
    process.stdin.on('data', (chunk: Buffer) => decoder.write(chunk));
    process.stdin.on('end', () => process.exit(0));
  }

  /** Blanks the screen, and gives `stdout` the window's present size. */
  clear(): void {
    this.stdout.write(CLEAR);
    Object.assign(this.stdout, windowSize()).emit('resize');
  }

  /** Asks for a text to be put on the clipboard, with OSC 52. No terminal answers whether it did. */
  copy(text: string): void {
    this.stdout.write(`\u001B]52;c;${Buffer.from(text).toString('base64')}\u0007`);
  }

  /** A mouse that is not taken selects text, as it does in a shell. */
  takeMouse(taken: boolean): void {
    this.#mouse = taken ? MOUSE_ON : MOUSE_OFF;
    this.stdout.write(this.#mouse);
  }

  #enter(): void {
    this.#entered = true;
    process.stdin.setRawMode(true);
    process.stdout.write(ENTER + this.#mouse);
  }

  #restore(): void {
    this.#entered = false;
    try {
      process.stdin.setRawMode(false);
      writeSync(process.stdout.fd, RESTORE);
    } catch {
      // The terminal has been closed, so there is nothing to restore.
    }
  }

  #stop(): void {
    this.stops.emit();
    // Windows has no job control, so there the game only pauses.
    if (process.platform === 'win32') return;
    this.#restore();
    // Without a listener the signal stops the whole job, and the call returns when it is continued.
    process.removeAllListeners('SIGTSTP');
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', () => this.#stop());
    this.#enter();
    this.redraws.emit();
    // A stopped process hears of no resize.
    process.kill(process.pid, 'SIGWINCH');
  }

  #handle(input: Input, listener: (input: Input) => void): void {
    const key = input.type === 'key' && input.key;
    if (key === 'Control+C') process.exit(0);
    else if (key === 'Control+Z') this.#stop();
    else if (key === 'Control+L') this.redraws.emit();
    else listener(input);
  }
}
