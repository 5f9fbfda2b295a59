import type { Words } from '../words/en.ts';
import type { Screen } from './screens.ts';

export type ActionId = keyof Words['actions'];

/** Something that a player can ask for, other than a move. Every app draws it under this name. */
export interface Action {
  readonly id: ActionId;
  readonly label: string;
  /** Stands beside the label where there is room. */
  readonly detail?: string;
  /** What to type for it in line mode. */
  readonly word?: string;
  /** Explains the word. */
  readonly about?: string;
  run(): void;
}

/** What each action does. One that has no handler is not on offer. */
export type ActionHandlers = { readonly [Id in ActionId]?: (() => void) | undefined };

const ACTIONS: Readonly<Record<Screen, readonly ActionId[]>> = {
  menu: ['scores', 'quit'],
  setup: ['scores'],
  play: ['hint', 'undo', 'pause', 'restart', 'newGame', 'help', 'quit'],
  pause: ['resume', 'restart', 'newGame', 'setUp', 'help', 'scores', 'menu', 'quit'],
  result: ['playAgain', 'restart', 'setUp', 'scores', 'menu', 'quit'],
  scores: ['back'],
  help: ['back'],
};

export function actionsOn(screen: Screen, handlers: ActionHandlers, words: Words): Action[] {
  return ACTIONS[screen].flatMap((id) => {
    const run = handlers[id];
    return run ? { id, ...words.actions[id], run } : [];
  });
}
