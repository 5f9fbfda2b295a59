import type { Random } from '@noggin/core';
import { messageOf } from '@noggin/core/common/errors';
import type { Position } from '@noggin/core/games/ingenious/engine/position';
import type { Mover } from '@noggin/core/games/ingenious/referee/game-loop';
import { forfeit } from '@noggin/core/games/ingenious/strategy/runner';
import { positionOf } from '@noggin/core/games/ingenious/view';
import type { IngeniousMove, IngeniousView } from '@noggin/core/ingenious';
import type { Answer, Launch } from './line-process.ts';
import { GameOutput, type Printed } from './output.ts';
import type { Spec } from './spec.ts';
import { StrategyProcess } from './strategy-process.ts';
import { describeLimits, TimeBank } from './time-bank.ts';
import type { Limits, StrategyPlayer } from './types.ts';

export type Command = Pick<Launch, 'command' | 'args' | 'answersOn' | 'file'>;

/** A user's strategy in a process of its own, with its time and its output in the game at hand. */
export abstract class IsolatedPlayer implements StrategyPlayer {
  protected readonly process: StrategyProcess;
  protected readonly limits: Limits;
  #bank: TimeBank;
  #output = new GameOutput();
  /** The move for which it was last asked. There is none until its process has been told of this game. */
  #move: number | undefined;

  constructor(spec: Spec, limits: Limits, command: Command) {
    const onOutput = (text: string, move = this.moveAtHand()): void => {
      if (move) this.#output.add(move, text);
      limits.onOutput?.(text);
    };
    const launch = { ...command, folder: spec.folder, memoryMb: limits.memoryMb, onOutput };
    this.process = new StrategyProcess(spec, launch, (text) => limits.onOutput?.(text));
    this.limits = limits;
    this.#bank = new TimeBank(limits);
  }

  get printed(): Printed {
    return this.#output.printed;
  }

  load(): Promise<string> {
    this.#move = undefined;
    return this.process.start();
  }

  think(view: IngeniousView, random: Random): Promise<IngeniousMove> {
    return this.#play(positionOf(view), random, (view.events?.length ?? 0) + 1);
  }

  readonly decide: Mover = (position, chance, moves) => this.#play(position, chance, moves.length + 1);

  newGame(): void {
    this.#bank = new TimeBank(this.limits);
    this.#output = new GameOutput();
    this.#move = undefined;
  }

  stop(): void {
    this.process.stop();
  }

  /** @throws ProcessFailure */
  protected abstract call(position: Position, chance: Random, newGame: boolean): Promise<IngeniousMove>;

  /** The move to which a print belongs, unless it says so itself. */
  protected moveAtHand(): number | undefined {
    return this.#move;
  }

  /** Asks within the time of one call. @throws ProcessFailure */
  protected async ask(message: object): Promise<Answer> {
    const start = performance.now();
    const answer = await this.process.ask(message, {
      ms: this.#bank.allowanceMs,
      limit: describeLimits(this.limits),
    });
    this.#bank.charge(performance.now() - start);
    return answer;
  }

  async #play(position: Position, chance: Random, move: number): Promise<IngeniousMove> {
    try {
      if (!this.process.ready) await this.load();
      const newGame = this.#move === undefined;
      this.#move = move;
      return await this.call(position, chance, newGame);
    } catch (error) {
      return forfeit(messageOf(error));
    }
  }
}
