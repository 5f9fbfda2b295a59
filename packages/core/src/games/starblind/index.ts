export type { StarColor } from './code.ts';
export { Color, colorString, getColor } from './color.ts';
export { starblind } from './game.ts';
export { isValidEntry, StarBlind, Stars } from './objects.ts';
export type { GuessRow, Star, StarBlindScene } from './scene.ts';
export type { StarBlindTypes } from './types.ts';
