export { remember } from './game.ts';
export type { RememberScene, RememberTile } from './scene-types.ts';
export type { RememberTypes } from './types.ts';
