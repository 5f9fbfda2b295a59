import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Random } from '@noggin/core';
import { finish } from '@noggin/core/definition/thought';
import type { Position } from '@noggin/core/games/ingenious/engine/position';
import { StrategyRunner } from '@noggin/core/games/ingenious/strategy/runner';
import type { IngeniousMove } from '@noggin/core/ingenious';
import { execStrategy } from './exec.ts';
import { IsolatedPlayer } from './isolated-player.ts';
import type { Answer } from './line-process.ts';

/** A program in any language, which speaks the protocol on its stdin and stdout. */
export class ProgramPlayer extends IsolatedPlayer {
  protected async call(position: Position, chance: Random, newGame: boolean): Promise<IngeniousMove> {
    let asked: Promise<Answer> | undefined;
    const strategy = execStrategy(position, this.process.greeting, newGame, (message) => {
      asked = this.ask(message);
      return asked;
    });
    const thought = new StrategyRunner(strategy, this.limits.moveMs).decide(position, chance);
    const move = await finish<IngeniousMove, Promise<IngeniousMove>>(thought);
    // The runner takes a dead process for a strategy that threw, so the failure is thrown again here.
    await asked;
    // What it wrote to stderr before it answered is in another pipe, and may not have been read yet.
    await nextTurn();
    await nextTurn();
    return move;
  }
}
