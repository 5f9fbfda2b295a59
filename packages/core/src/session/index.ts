export type { Action, ActionHandlers, ActionId } from './actions.ts';
export type { Confetti } from './celebration.ts';
export type { Clock } from './clock.ts';
export type { LessonPage } from './lesson-run.ts';
export { MatchLoop } from './match-loop.ts';
export { PressGuard } from './press-guard.ts';
export type { Screen } from './screens.ts';
export { Session } from './session.ts';
export { SetUp } from './set-up.ts';
