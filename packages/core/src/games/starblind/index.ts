export type { Feedback, StarColor } from './code.ts';
export { Color, colorString, getColor } from './color.ts';
export { starblind } from './game.ts';
export { isValidEntry, StarBlind, Stars } from './objects.ts';
export type { GuessRow, Star, StarBlindScene } from './scene-types.ts';
export { scoreGuess } from './score.ts';
export type { StarBlindTypes } from './types.ts';
