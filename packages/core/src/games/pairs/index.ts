export { FACES } from './faces.ts';
export { pairs } from './game.ts';
export type { PairsScene, Picture, Pile, TableCard } from './scene.ts';
export type { Card, PairsTypes } from './types.ts';
