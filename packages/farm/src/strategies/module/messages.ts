// What the farm and a module's process say to each other. Both are ours, so this is no public protocol.

import type { Random } from '@noggin/core';
import { isNatural } from '@noggin/core/common/values';
import type { PackedView } from '@noggin/core/games/ingenious/engine/packed-view';
import type { Choice } from '@noggin/core/games/ingenious/engine/position';
import type { Params } from '@noggin/core/games/ingenious/strategy/types';
import type { RuleSet } from '@noggin/core/ingenious';
import type { TimeLimits } from '../time-bank.ts';

export interface Hello {
  readonly type: 'hello';
  readonly params?: Params;
}

/** It is answered with a move. */
export interface MoveRequest {
  readonly type: 'move';
  readonly view: PackedView;
  readonly newGame: boolean;
  readonly seed: string;
  readonly moveMs: number;
}

/** A game for the module's process to play by itself. */
export interface HostedGame {
  readonly rules: RuleSet;
  readonly seed: string;
  /** The name of the built-in strategy in each seat, and an empty one in the module's. */
  readonly seats: readonly string[];
}

export interface GameRequest extends HostedGame, TimeLimits {
  readonly type: 'game';
  /** Tells this game's entries in the journal from those of the one before. */
  readonly serial: number;
}

export interface GameAnswer {
  /** To the end of the game, or until the module's forfeit. */
  readonly choices: readonly Choice[];
  readonly forfeit?: string | undefined;
  /** By seat. */
  readonly thinkingMs: readonly number[];
}

/** The seed of a module's random numbers for one call. Logs depend on it, so it may never change. */
export function seedFrom(chance: Random): string {
  return `${chance.below(2 ** 48)}`;
}

/** A print as the process sends it. A module that writes to that descriptor itself may send anything. */
export function readPrint(line: string): [text: string, move?: number] | undefined {
  try {
    const [text, move] = JSON.parse(line);
    return typeof text === 'string' ? [text, isNatural(move) ? move : undefined] : undefined;
  } catch {
    return undefined;
  }
}
