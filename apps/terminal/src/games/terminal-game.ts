import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import type { Bot, GameTypes, Player } from '@noggin/core';
import type { GameView } from './game-view.ts';

/** What line mode prints of a game beyond its dialogue. */
export interface LineExtras<T extends GameTypes> {
  /** The latest move, in place of its narration. */
  readonly lastMove: (scene: T['scene'], capabilities: TerminalCapabilities) => string | undefined;
  /** The lines between a result's headline and its standings. */
  readonly recap: (scene: T['scene'], capabilities: TerminalCapabilities) => string[];
}

/** Computer players that users bring themselves. */
export interface Opponents<T extends GameTypes> {
  /** Tries those of a new game, and returns the players to seat. @throws InputError */
  readonly load: (players: readonly Player[]) => Promise<readonly Player[]>;
  /** Tries those of a saved game. @throws InputError */
  readonly loadSaved: (players: readonly Player[]) => Promise<void>;
  /** One that has been loaded, or `undefined` for a built-in one. @throws InputError */
  readonly bot: (name: string) => Bot<T> | undefined;
}

/** Everything that the terminal knows about one game. */
export interface TerminalGame<T extends GameTypes = GameTypes> {
  /** The flags of the example in its command's help. */
  readonly example: string;
  /** A view brings Ink and React with it, so only the full screen loads it. */
  readonly loadView: () => Promise<GameView<T>>;
  readonly lines?: LineExtras<T>;
  readonly opponents?: Opponents<T>;
}
