import { fileURLToPath } from 'node:url';
import { type Bot, InputError, type Random } from '@noggin/core';
import { messageOf, printable, quote } from '@noggin/core/common/errors';
import { finish } from '@noggin/core/definition/thought';
import { forfeit } from '@noggin/core/games/ingenious/strategy/runner';
import type { IngeniousMove, IngeniousTypes, IngeniousView } from '@noggin/core/ingenious';
import { strategyBot } from '@noggin/core/referee';
import { MODULE_SCRIPT } from '../scripts.ts';
import { errorPlace } from './error-place.ts';
import { execStrategy } from './exec.ts';
import { type Launch, LineProcess, NoAnswer, type ProcessFailure } from './line-process.ts';
import { heapFlags, memoryAdvice } from './memory.ts';
import { readSpec } from './spec.ts';

/** Loading has its own allowance, so that a slow start is no slow move. */
const LOADING_MS = 15_000;
/** A program that is still silent by now is more likely stuck than slow. */
const SILENCE_MS = 3000;
const FLUSH_ADVICE =
  'A program must end each answer with a new line and flush it, as print(answer, flush=True) does in Python.';

export interface ModuleRequest {
  /** With only the placements after those that the process knows. */
  readonly view: IngeniousView;
  readonly known: number;
  readonly newGame: boolean;
  readonly seed: string;
  readonly timeLimitMs: number;
}

export interface Limits {
  readonly timeLimitMs: number;
  /** For a user's strategy. @default 1024 */
  readonly memoryMb?: number | undefined;
  /** Gets the strategy's debug output. Without it, that is dropped. */
  readonly onOutput?: (text: string) => void;
}

/** One seat for a strategy, game after game. Its `think` never rejects: what goes wrong is a forfeit. */
export interface StrategyPlayer extends Bot<IngeniousTypes> {
  /** Starts it and gives its name. `think` does so too where needed. @throws InputError */
  load(): Promise<string>;
  think(view: IngeniousView, random: Random): Promise<IngeniousMove>;
  newGame(): void;
  stop(): void;
}

/** A user's strategy in a process of its own, started again whenever it has died. */
class Isolated implements StrategyPlayer {
  readonly #text: string;
  readonly #kind: 'module' | 'exec';
  readonly #launch: Launch;
  readonly #timeLimitMs: number;
  #process: LineProcess | undefined;
  #advised = false;
  #greeting: Record<string, unknown> = {};
  /** How the game in hand is played, once it has begun. */
  #game: ((view: IngeniousView, random: Random) => Promise<IngeniousMove>) | undefined;

  constructor(text: string, kind: 'module' | 'exec', launch: Launch, timeLimitMs: number) {
    this.#text = text;
    this.#kind = kind;
    this.#launch = launch;
    this.#timeLimitMs = timeLimitMs;
  }

  async load(): Promise<string> {
    this.stop();
    const process = new LineProcess(this.#launch);
    this.#process = process;
    const silence = setTimeout(() => this.#adviseFlushing(), SILENCE_MS);
    try {
      this.#greeting = await process.ask({ type: 'hello', protocol: 1 }, LOADING_MS);
      if (typeof this.#greeting.error === 'string')
        throw new Error(this.#withMemoryAdvice(this.#greeting.error.split('\n', 1)[0]?.slice(0, 400) ?? ''));
    } catch (error) {
      process.kill('It could not be loaded.');
      const place = errorPlace(process.output);
      const advice = this.#kind === 'exec' && error instanceof NoAnswer ? ` ${FLUSH_ADVICE}` : '';
      const cause = `${messageOf(error)}${place ? ` (${place})` : ''}${advice}`;
      throw new InputError(`The strategy could not be loaded: ${quote(this.#text)}. ${printable(cause)}`);
    } finally {
      clearTimeout(silence);
    }
    const { name } = this.#greeting;
    return printable(typeof name === 'string' && name.trim() ? name.trim().slice(0, 60) : this.#text);
  }

  async think(view: IngeniousView, random: Random): Promise<IngeniousMove> {
    try {
      // A process that is still busy works on a position that was taken back.
      if (!this.#process?.alive || this.#process.busy) await this.load();
      const process = this.#process as LineProcess;
      this.#game ??= this.#kind === 'exec' ? this.#execGame(process) : this.#moduleGame(process);
      return await this.#game(view, random);
    } catch (error) {
      return forfeit(messageOf(error));
    }
  }

  newGame(): void {
    this.#game = undefined;
  }

  stop(): void {
    this.#process?.kill('It was stopped.');
    this.newGame();
  }

  /** This goes with the debug output and not into a forfeit's reason, because a slow program is silent too. */
  #adviseFlushing(): void {
    if (this.#kind !== 'exec' || this.#advised) return;
    this.#advised = true;
    this.#launch.onOutput?.(`${quote(this.#text)} has not answered. ${FLUSH_ADVICE}\n`);
  }

  /** A module whose buffer is refused gets an error, and its process lives to report it. */
  #withMemoryAdvice(reason: string): string {
    const advice = memoryAdvice(reason, this.#launch.memoryMb);
    return advice ? `${reason} ${advice}` : reason;
  }

  /** The process keeps the placements, so that a message stays short however long the game is. */
  #moduleGame(process: LineProcess): (view: IngeniousView, random: Random) => Promise<IngeniousMove> {
    const timeLimitMs = this.#timeLimitMs;
    let last: IngeniousView | undefined;
    return async (view, random) => {
      const known = last && continues(view, last) ? last.placements.length : 0;
      const placements = view.placements.slice(known);
      const request: ModuleRequest = {
        view: { ...view, placements },
        known,
        newGame: !last,
        seed: `${random.below(2 ** 48)}`,
        timeLimitMs,
      };
      last = view;
      const move = (await process.ask(request, timeLimitMs)) as IngeniousMove;
      return move.type === 'forfeit' ? forfeit(this.#withMemoryAdvice(move.reason)) : move;
    };
  }

  #execGame(process: LineProcess): (view: IngeniousView, random: Random) => Promise<IngeniousMove> {
    let failure: ProcessFailure | undefined;
    const ask = (message: object): Promise<Record<string, unknown>> =>
      process.ask(message, this.#timeLimitMs).catch((error: ProcessFailure) => {
        failure = error;
        if (error instanceof NoAnswer) this.#adviseFlushing();
        throw error;
      });
    const bot = strategyBot(execStrategy(ask, this.#greeting.legal !== false), this.#timeLimitMs);
    return async (view, random) => {
      const move = await finish<IngeniousMove, Promise<IngeniousMove>>(bot.think(view, random));
      return failure ? forfeit(failure.message) : move;
    };
  }
}

/** Whether a view has all the placements of an earlier one, as it does unless a move was taken back. */
function continues(view: IngeniousView, earlier: IngeniousView): boolean {
  return earlier.placements.every(({ c0, d0, a0, c1, d1, a1 }, index) => {
    const now = view.placements[index];
    return (
      now?.c0 === c0 && now.d0 === d0 && now.a0 === a0 && now.c1 === c1 && now.d1 === d1 && now.a1 === a1
    );
  });
}

/** Any STRATEGY, ready to be loaded. Built-in ones run on this thread. @throws InputError */
export function strategyPlayer(text: string, { timeLimitMs, memoryMb, onOutput }: Limits): StrategyPlayer {
  const spec = readSpec(text);
  if (spec.kind === 'exec')
    return new Isolated(
      text,
      spec.kind,
      { command: spec.command, answersOn: 1, memoryMb, onOutput },
      timeLimitMs,
    );
  if (spec.kind === 'module') {
    const args = [process.execPath, ...heapFlags(memoryMb), fileURLToPath(MODULE_SCRIPT), spec.path];
    return new Isolated(
      text,
      spec.kind,
      { command: 'exec "$@"', args, answersOn: 4, memoryMb, onOutput },
      timeLimitMs,
    );
  }
  const bot = strategyBot(spec.strategy, timeLimitMs);
  return {
    load: async () => text,
    think: async (view, random) => finish<IngeniousMove, Promise<IngeniousMove>>(bot.think(view, random)),
    newGame() {},
    stop() {},
  };
}
