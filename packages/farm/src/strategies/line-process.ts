import { type ChildProcess, spawn } from 'node:child_process';
import type { Readable } from 'node:stream';

const MEMORY_LIMIT_KB = 1024 * 1024;
const LONGEST_LINE = 2 ** 20;
const TAIL_LENGTH = 16_000;
const SUSPENDED_MS = 250;
const OUT_OF_MEMORY = /out of memory|MemoryError|bad_alloc|memory allocation of/i;

/**
 * Limits memory, and leaves a watcher behind that kills the whole process group when descriptor 3 closes.
 * That happens however we end, even by SIGKILL, so a spinning strategy can't outlive us.
 */
const PREAMBLE = `ulimit -c 0; ulimit -d ${MEMORY_LIMIT_KB} 2>/dev/null; (cat <&3; kill -9 0) >/dev/null 2>&1 4>&- & exec 3<&-`;

/** The process died, or was killed for taking too long. The message is fit to be the reason for a forfeit. */
export class ProcessFailure extends Error {}

export interface Launch {
  /** For `sh -c`. */
  readonly command: string;
  readonly args?: readonly string[];
  /** The descriptor on which it answers: stdout, or 4 to leave stdout to its debug output. */
  readonly answersOn: 1 | 4;
  /** Gets all that it prints beside its answers. */
  readonly onOutput?: ((text: string) => void) | undefined;
}

type Answer = Record<string, unknown>;

/** A child process that answers each line of JSON with one. */
export class LineProcess {
  readonly #child: ChildProcess;
  readonly #onOutput: Launch['onOutput'];
  #partialLine = '';
  #tail = '';
  #failure: ProcessFailure | undefined;
  #waiting:
    | { resolve(answer: Answer): void; reject(failure: ProcessFailure): void; timer: NodeJS.Timeout }
    | undefined;

  constructor({ command, args = [], answersOn, onOutput }: Launch) {
    this.#onOutput = onOutput;
    this.#child = spawn('sh', ['-c', `${PREAMBLE}\n${command}`, 'strategy', ...args], {
      stdio: ['pipe', 'pipe', 'pipe', 'pipe', 'pipe'],
      detached: true,
    });
    // A broken pipe means that the process has ended, which is reported below.
    for (const stream of this.#child.stdio) stream?.on('error', () => {});
    for (const descriptor of [1, 2, 4]) {
      const stream = (this.#child.stdio[descriptor] as Readable).setEncoding('utf8');
      stream.on('data', (text: string) => (descriptor === answersOn ? this.#read(text) : this.#note(text)));
    }
    this.#child.on('error', (error) => this.kill(`Its process could not start: ${error.message}`));
    this.#child.on('exit', () => this.#child.stdio[3]?.destroy());
    this.#child.on('close', (code, signal) => {
      const ending = `Its process ended: ${signal ?? `exit code ${code}`}.${this.#lastWords()}`;
      this.kill(OUT_OF_MEMORY.test(this.#tail) ? 'It ran out of memory.' : ending);
    });
  }

  get alive(): boolean {
    return !this.#failure;
  }

  get busy(): boolean {
    return this.#waiting !== undefined;
  }

  /** @throws ProcessFailure */
  ask(message: object, limitMs: number): Promise<Answer> {
    if (this.#failure) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => {
      this.#tail = '';
      this.#waiting = { resolve, reject, timer: this.#deadline(limitMs) };
      this.#child.stdin?.write(`${JSON.stringify(message)}\n`);
    });
  }

  kill(reason: string): void {
    this.#failure ??= new ProcessFailure(reason);
    for (const stream of this.#child.stdio) stream?.destroy();
    this.#child.kill('SIGKILL');
    this.#stopWaiting()?.reject(this.#failure);
  }

  #deadline(limitMs: number): NodeJS.Timeout {
    const due = performance.now() + limitMs;
    return setTimeout(() => {
      const waiting = this.#waiting;
      // A timer this late means that we were suspended, which is not the strategy's fault.
      if (waiting && performance.now() - due > SUSPENDED_MS) waiting.timer = this.#deadline(limitMs);
      // An answer that is already in the pipe gets read first.
      else
        setImmediate(
          () =>
            waiting === this.#waiting &&
            this.kill(`It gave no answer within ${limitMs} ms.${this.#lastWords()}`),
        );
    }, limitMs);
  }

  #stopWaiting(): { resolve(answer: Answer): void; reject(failure: ProcessFailure): void } | undefined {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    clearTimeout(waiting?.timer);
    return waiting;
  }

  /** A line that is no JSON object is a stray print, and passes as debug output. */
  #read(text: string): void {
    const lines = (this.#partialLine + text).split('\n');
    this.#partialLine = lines.pop() ?? '';
    if (this.#partialLine.length > LONGEST_LINE) {
      lines.push(this.#partialLine);
      this.#partialLine = '';
    }
    for (const line of lines) {
      const answer = this.#waiting && parseObject(line);
      if (answer) this.#stopWaiting()?.resolve(answer);
      else this.#note(`${line}\n`);
    }
  }

  #note(text: string): void {
    this.#tail = (this.#tail + text).slice(-TAIL_LENGTH);
    this.#onOutput?.(text);
  }

  #lastWords(): string {
    const lines = this.#tail.trim().split('\n');
    const line = lines.findLast((each) => /^\w*Error\b/.test(each)) ?? lines.at(-1);
    return line ? ` It last printed: ${line.slice(0, 160)}` : '';
  }
}

function parseObject(line: string): Answer | undefined {
  try {
    return /^\s*\{/.test(line) ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}
