import type { Words } from '../words/en.ts';
import type { LessonPage } from './lesson-run.ts';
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
  setup: ['lesson', 'scores'],
  play: ['hint', 'undo', 'pause', 'restart', 'newGame', 'help', 'lesson', 'quit'],
  pause: ['resume', 'restart', 'newGame', 'setUp', 'help', 'lesson', 'scores', 'menu', 'quit'],
  result: ['playAgain', 'restart', 'setUp', 'scores', 'menu', 'quit'],
  scores: ['back'],
  help: ['back', 'lesson'],
};

/** A lesson has nothing to restart or to rank, so its screens have their own actions. */
const LESSON_ACTIONS: Readonly<Partial<Record<Screen, readonly ActionId[]>>> = {
  play: ['next', 'hint', 'pause', 'help', 'leaveLesson', 'quit'],
  pause: ['resume', 'help', 'leaveLesson', 'quit'],
  help: ['back'],
};

export function actionsOn(
  screen: Screen,
  handlers: ActionHandlers,
  words: Words,
  lesson?: LessonPage,
): Action[] {
  const ids = (lesson && LESSON_ACTIONS[screen]) ?? ACTIONS[screen];
  return ids.flatMap((id) => {
    const run = handlers[id];
    const finishes = id === 'next' && lesson?.number === lesson?.count;
    return run ? { id, ...words.actions[id], ...(finishes && { label: words.lesson.finish }), run } : [];
  });
}
