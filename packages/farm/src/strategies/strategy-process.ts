import { InputError } from '@noggin/core';
import { messageOf, printable, quote } from '@noggin/core/common/errors';
import { savingFault } from './files.ts';
import { type Answer, type Deadline, type Launch, LineProcess, NoAnswer } from './line-process.ts';
import { withMemoryAdvice } from './memory.ts';
import { LABEL_LIMIT, type Spec } from './spec.ts';

/** Loading has its own allowance, so that a slow start is no slow move. */
const LOADING: Deadline = { ms: 15_000, limit: '15000 ms' };
/** A program that is still silent by now is more likely stuck than slow. */
const SILENCE_MS = 3000;
const FLUSH_ADVICE =
  'A program must end each answer with a new line and flush it, as print(answer, flush=True) does in Python.';
const LOOP_ADVICE = 'A program must read each line of its input and answer it, as examples/exec_bot.py does.';

export class LoadError extends InputError {
  /** The cause alone. */
  readonly reason: string;

  constructor(text: string, reason: string) {
    super(`The strategy could not be loaded: ${quote(text)}. ${reason}`);
    this.reason = reason;
  }
}

/** The process of a user's strategy, which is greeted, and started again whenever it has died. */
export class StrategyProcess {
  /** Its answer to the last greeting. */
  greeting: Answer = {};
  readonly #spec: Spec;
  readonly #launch: Launch;
  readonly #warn: (text: string) => void;
  #process: LineProcess | undefined;
  #advised = false;

  constructor(spec: Spec, launch: Launch, warn: (text: string) => void) {
    this.#spec = spec;
    this.#launch = launch;
    this.#warn = warn;
  }

  /** A process that is still busy works on a position that was taken back. */
  get ready(): boolean {
    return this.#process?.alive === true && !this.#process.busy;
  }

  /** Starts it anew, and gives its name. @throws LoadError */
  async start(): Promise<string> {
    this.stop();
    const { text, label, params } = this.#spec;
    const process = new LineProcess(this.#launch);
    this.#process = process;
    const silence = setTimeout(() => this.#adviseFlushing(), SILENCE_MS);
    try {
      const hello = { type: 'hello', protocol: 1, params: Object.keys(params).length ? params : undefined };
      this.greeting = await process.ask(hello, LOADING);
      const { error } = this.greeting;
      if (typeof error === 'string')
        throw new Error(
          withMemoryAdvice(error.split('\n', 1)[0]?.slice(0, 400) ?? '', this.#launch.memoryMb),
        );
    } catch (error) {
      process.kill('It could not be loaded.');
      const fault = 'path' in this.#spec ? savingFault(this.#spec) : undefined;
      throw new LoadError(
        text,
        fault ?? printable([messageOf(error), this.#adviceOn(error)].filter(Boolean).join(' ')),
      );
    } finally {
      clearTimeout(silence);
    }
    const { name, legal = true } = this.greeting;
    if (![true, false, 'spaces'].includes(legal as string))
      this.#warn(
        `${quote(text)} greeted with "legal": ${quote(legal)}, which means nothing. It may be false or "spaces".\n`,
      );
    return label ?? printable((typeof name === 'string' && name.trim().slice(0, LABEL_LIMIT)) || text);
  }

  /** @throws ProcessFailure */
  async ask(message: object, deadline: Deadline): Promise<Answer> {
    try {
      return await (this.#process as LineProcess).ask(message, deadline);
    } catch (error) {
      if (error instanceof NoAnswer) this.#adviseFlushing();
      throw error;
    }
  }

  stop(): void {
    this.#process?.kill('It was stopped.');
  }

  /** A module answers through our own code, and Python is started with no buffer. */
  get #mustFlush(): boolean {
    return this.#spec.kind === 'exec' || this.#spec.kind === 'program';
  }

  #adviceOn(error: unknown): string | undefined {
    const isSilent = error instanceof NoAnswer;
    if (isSilent && this.#mustFlush) return FLUSH_ADVICE;
    const hasNoLoop = isSilent || messageOf(error).includes('exit code 0.');
    return hasNoLoop && this.#spec.kind !== 'module' ? LOOP_ADVICE : undefined;
  }

  /** This is a warning and not part of a forfeit's reason, because a slow program is silent too. */
  #adviseFlushing(): void {
    if (!this.#mustFlush || this.#advised) return;
    this.#advised = true;
    this.#warn(`${quote(this.#spec.text)} has not answered. ${FLUSH_ADVICE}\n`);
  }
}
