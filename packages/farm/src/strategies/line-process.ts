import { type ChildProcess, spawn } from 'node:child_process';
import type { Readable, Transform } from 'node:stream';
import { INPUT_LIMIT } from '@noggin/core/common/raw-input';
import { parseObject } from '@noggin/core/common/values';
import split from 'split2';
import { errorPlace } from './error-place.ts';
import { DEFAULT_MEMORY_MB, memoryAdvice } from './memory.ts';
import { readPrint } from './module/messages.ts';
import { shellScript } from './shell-script.ts';

const TAIL_LENGTH = 16_000;
const SUSPENDED_MS = 250;

/** The process died, or was killed for taking too long. The message is fit to be the reason for a forfeit. */
export class ProcessFailure extends Error {}

/** The process ran on, but did not answer in time. */
export class NoAnswer extends ProcessFailure {}

export interface Launch {
  /** For `sh -c`. */
  readonly command: string;
  readonly args?: readonly string[];
  /** By default the current one. */
  readonly folder?: string | undefined;
  /** The descriptor on which it answers. A module's process uses 4, where it also sends each print as `[text, move]`. */
  readonly answersOn: 1 | 4;
  /** An open file, which becomes its descriptor 5. */
  readonly file?: number | undefined;
  readonly memoryMb?: number | undefined;
  /** Gets all that it prints beside its answers and, if it says so, at which move. */
  readonly onOutput: (text: string, move?: number) => void;
}

export interface Deadline {
  readonly ms: number;
  /** The limit in words, for the reason of a forfeit. */
  readonly limit: string;
  /** Asked when the time is up. It gives how much longer to wait. */
  readonly extension?: () => number;
}

export type Answer = Record<string, unknown>;

/** A child process that answers each line of JSON with one. */
export class LineProcess {
  readonly #child: ChildProcess;
  readonly #onOutput: Launch['onOutput'];
  /** The end of what it has printed beside its answers since it was last asked. */
  #tail = '';
  #failure: ProcessFailure | undefined;
  #waiting:
    | { resolve(answer: Answer): void; reject(failure: ProcessFailure): void; timer: NodeJS.Timeout }
    | undefined;

  constructor({ command, args = [], folder, answersOn, file, memoryMb, onOutput }: Launch) {
    this.#onOutput = onOutput;
    this.#child = spawn(
      'sh',
      ['-c', shellScript(command, memoryMb ?? DEFAULT_MEMORY_MB), 'strategy', ...args],
      {
        stdio: ['pipe', 'pipe', 'pipe', 'pipe', 'pipe', file ?? 'ignore'],
        cwd: folder,
        detached: true,
      },
    );
    // A broken pipe means that the process has ended, which is reported below.
    for (const stream of this.#child.stdio) stream?.on('error', () => {});
    for (const descriptor of [1, 2, 4]) {
      const stream = (this.#child.stdio[descriptor] as Readable).setEncoding('utf8');
      if (descriptor === answersOn) this.#readAnswers(stream, answersOn);
      else stream.on('data', (text: string) => this.#note(text));
    }
    this.#child.on('error', (error) => this.kill(`Its process could not start: ${error.message}`));
    this.#child.on('exit', () => this.#child.stdio[3]?.destroy());
    this.#child.on('close', (code, signal) => {
      const ending = `Its process ended: ${signal ?? `exit code ${code}`}.${this.#lastWords()}`;
      const advice = memoryAdvice(this.#tail, memoryMb);
      this.kill(advice ? `It ran out of memory. ${advice}` : ending);
    });
  }

  get alive(): boolean {
    return !this.#failure;
  }

  get busy(): boolean {
    return this.#waiting !== undefined;
  }

  /** @throws ProcessFailure */
  ask(message: object, deadline: Deadline): Promise<Answer> {
    if (this.#failure) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => {
      this.#tail = '';
      this.#waiting = { resolve, reject, timer: this.#startTimer(deadline, deadline.ms) };
      this.#child.stdin?.write(`${JSON.stringify(message)}\n`);
    });
  }

  kill(reason: string): void {
    this.#end(new ProcessFailure(reason));
  }

  #end(failure: ProcessFailure): void {
    this.#failure ??= failure;
    for (const stream of this.#child.stdio) stream?.destroy();
    this.#child.kill('SIGKILL');
    this.#stopWaiting()?.reject(this.#failure);
  }

  #startTimer(deadline: Deadline, ms: number): NodeJS.Timeout {
    const due = performance.now() + ms;
    return setTimeout(() => {
      const waiting = this.#waiting;
      // A timer this late means that we were suspended, which is not the strategy's fault.
      const moreMs = performance.now() - due > SUSPENDED_MS ? deadline.ms : (deadline.extension?.() ?? 0);
      if (waiting && moreMs > 0) waiting.timer = this.#startTimer(deadline, moreMs);
      // An answer that is already in the pipe gets read first.
      else
        setImmediate(
          () =>
            waiting === this.#waiting &&
            this.#end(new NoAnswer(`It gave no answer within ${deadline.limit}.${this.#lastWords()}`)),
        );
    }, ms);
  }

  #stopWaiting(): { resolve(answer: Answer): void; reject(failure: ProcessFailure): void } | undefined {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    clearTimeout(waiting?.timer);
    return waiting;
  }

  /** A line that is no JSON object is a stray print, and passes as debug output unless it is over the limit. */
  #readAnswers(stream: Readable, descriptor: number): void {
    const options = { maxLength: INPUT_LIMIT, skipOverflow: true };
    const lines: Transform & { overflow?: boolean } = split(options);
    const refuse = (): void => this.kill('Its answer is longer than 1 MB.');
    let firstCharacter: string | undefined;
    lines.on('data', (line: string) => {
      const answer = this.#waiting && parseObject(line);
      if (!answer) this.#note(...((descriptor === 4 && readPrint(line)) || [`${line}\n`]));
      else if (line.length > INPUT_LIMIT) refuse();
      else this.#stopWaiting()?.resolve(answer);
    });
    stream.on('end', () => lines.end());
    stream.on('data', (text: string) => {
      lines.write(text);
      // The splitter drops a long line unseen, so only its first character can tell an answer from a print.
      const start = text.lastIndexOf('\n') + 1;
      if (start || !firstCharacter) firstCharacter = text.slice(start).trimStart()[0];
      if (lines.overflow && firstCharacter === '{') refuse();
    });
  }

  #note(text: string, move?: number): void {
    this.#tail = (this.#tail + text).slice(-TAIL_LENGTH);
    this.#onOutput(text, move);
  }

  #lastWords(): string {
    const lines = this.#tail.trim().split('\n');
    const line = lines.findLast((each) => /^\w*Error\b/.test(each)) ?? lines.at(-1);
    if (!line) return '';
    const place = errorPlace(this.#tail);
    const advice = /^\{'.*\}$/.test(line) ? ' That is no JSON. In Python, print json.dumps(answer).' : '';
    const stop = /[.!?]$/.test(line) ? '' : '.';
    return ` It last printed: ${line.slice(0, 160)}${place ? ` (${place}).` : stop}${advice}`;
  }
}
