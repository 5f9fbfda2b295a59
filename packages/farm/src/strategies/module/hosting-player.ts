import { messageOf } from '@noggin/core/common/errors';
import { moveOf } from '@noggin/core/games/ingenious/engine/moves';
import type { Mover } from '@noggin/core/games/ingenious/referee/game-loop';
import { forfeit } from '@noggin/core/games/ingenious/strategy/runner';
import type { IngeniousMove } from '@noggin/core/ingenious';
import { withMemoryAdvice } from '../memory.ts';
import type { Printed } from '../output.ts';
import { describeLimits, TimeBank } from '../time-bank.ts';
import type { Limits } from '../types.ts';
import { type Journal, systemMs } from './journal.ts';
import type { GameAnswer, GameRequest, HostedGame } from './messages.ts';
import { ModulePlayer, type ModuleSpec } from './module-player.ts';

const UNCHECKED = 'Its process reported a game that breaks the rules.';

/** A game as a module's process has played it. The referee has yet to check it. */
export interface PlayedAhead {
  readonly played: readonly IngeniousMove[];
  /** For the module's seat. Its turn comes only if it failed, or if the referee refuses one of the moves. */
  readonly mover: Mover;
  /** By seat. */
  readonly thinkingMs: readonly number[];
  readonly printed: Printed;
}

/** A module whose process can also play a whole game against quick built-in strategies. */
export class HostingPlayer extends ModulePlayer {
  readonly #journal: Journal;
  #serial = 0;

  constructor(spec: ModuleSpec, limits: Limits, journal: Journal) {
    super(spec, limits, journal.file);
    this.#journal = journal;
  }

  async playAhead(game: HostedGame): Promise<PlayedAhead> {
    this.newGame();
    const { printed } = this;
    const serial = ++this.#serial;
    const start = systemMs();
    try {
      const { choices, forfeit: reason = UNCHECKED, thinkingMs } = await this.#askForGame(game, serial);
      const mover = (): IngeniousMove => forfeit(withMemoryAdvice(reason, this.limits.memoryMb));
      return { played: choices.map(moveOf), mover, thinkingMs: [...thinkingMs], printed };
    } catch (error) {
      const played = this.#journal.read(serial)?.choices.map(moveOf) ?? [];
      // The process took its times with it. The built-in strategies' share is too small to matter.
      const thinkingMs = game.seats.map((name) => (name ? 0 : systemMs() - start));
      return { played, mover: () => forfeit(messageOf(error)), thinkingMs, printed };
    }
  }

  protected override moveAtHand(): number | undefined {
    const entry = this.#serial ? this.#journal.read(this.#serial) : undefined;
    return entry && entry.choices.length + 1;
  }

  async #askForGame(game: HostedGame, serial: number): Promise<GameAnswer> {
    if (!this.process.ready) await this.load();
    const { moveMs, bankMs } = this.limits;
    const request: GameRequest = { type: 'game', ...game, serial, moveMs, bankMs };
    const answer = await this.process.ask(request, {
      ms: new TimeBank(this.limits).allowanceMs,
      limit: describeLimits(this.limits),
      extension: () => (this.#journal.read(serial)?.deadline ?? 0) - systemMs(),
    });
    return answer as unknown as GameAnswer;
  }
}
