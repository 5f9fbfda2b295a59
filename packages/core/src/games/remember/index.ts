export { remember } from './game.ts';
export type { RememberScene, RememberTile } from './scene.ts';
export type { RememberTypes } from './types.ts';
