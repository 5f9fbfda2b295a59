import { fileURLToPath } from 'node:url';
import type { Random } from '@noggin/core';
import { packView } from '@noggin/core/games/ingenious/engine/packed-view';
import type { Position } from '@noggin/core/games/ingenious/engine/position';
import { forfeit } from '@noggin/core/games/ingenious/strategy/runner';
import type { IngeniousMove } from '@noggin/core/ingenious';
import { MODULE_SCRIPT } from '../../scripts.ts';
import { IsolatedPlayer } from '../isolated-player.ts';
import { heapFlags, withMemoryAdvice } from '../memory.ts';
import type { Spec } from '../spec.ts';
import type { Limits } from '../types.ts';
import { type MoveRequest, seedFrom } from './messages.ts';

export type ModuleSpec = Spec & { readonly path: string };

/** A JavaScript or TypeScript module, which is sent its seat's view for each move. */
export class ModulePlayer extends IsolatedPlayer {
  /** `file` is passed on to the process. */
  constructor(spec: ModuleSpec, limits: Limits, file?: number) {
    const args = [process.execPath, ...heapFlags(limits.memoryMb), fileURLToPath(MODULE_SCRIPT), spec.path];
    super(spec, limits, { command: 'exec "$@"', args, answersOn: 4, file });
  }

  protected async call(position: Position, chance: Random, newGame: boolean): Promise<IngeniousMove> {
    const { moveMs, memoryMb } = this.limits;
    const request: MoveRequest = {
      type: 'move',
      view: packView(position),
      newGame,
      seed: seedFrom(chance),
      moveMs,
    };
    const move = (await this.ask(request)) as IngeniousMove;
    return move.type === 'forfeit' ? forfeit(withMemoryAdvice(move.reason, memoryMb)) : move;
  }
}
