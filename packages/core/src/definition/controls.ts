import type { Clip } from './animation.ts';
import type { Layout } from './layout.ts';
import type { GameTypes } from './types.ts';

/** Keys, each with what it does. */
export type Legend = (readonly [keys: string, action: string])[];

/** The result of an intent. An empty reaction ignores it. */
export interface Reaction<T extends GameTypes> {
  readonly controls?: T['controls'];
  readonly move?: T['move'];
  readonly notice?: string;
  /** The notice or the refusal for a screen, where the board shows what those spell out. */
  readonly caption?: string;
  /** Animation that the player has asked for, such as a replay. */
  readonly clips?: readonly Clip[];
  /** The bots should move without their usual wait, until it is a person's turn. */
  readonly hurry?: boolean;
}

/** How keys and clicks become moves. */
export interface Controls<T extends GameTypes> {
  /** Its keys count by where they lie on the keyboard, and not by their letters. */
  readonly positional?: boolean;
  /** The controls for a view: at the start, or carried over from before a move. `shared` is false on one person's own screen. */
  settle(view: T['view'], previous?: T['controls'], shared?: boolean): T['controls'];
  /** Keys are named as `KeyboardEvent.key` names them, with letters in lower case. */
  readKey(key: string, controls: T['controls'], view: T['view'], layout?: Layout): T['intent'] | undefined;
  react(controls: T['controls'], intent: T['intent'], view: T['view'], sinceMoveMs: number): Reaction<T>;
  /** The keys and what they do, for help and footers. */
  legend(options: T['options']): Legend;
  /** Changes whenever a press would come to mean something new, as at a hand-over. A double press never crosses that. */
  stage?(scene: T['scene']): string;
  readonly draft?: Draft<T>;
}

/** A move in the making and the player's notes, as the text that a save keeps. */
export interface Draft<T extends GameTypes> {
  /** Empty when nothing has been entered. */
  write(scene: T['scene']): string;
  /** The intents that enter it again. */
  read(text: string): T['intent'][];
}
