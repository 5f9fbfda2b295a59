export type { Card } from './card.ts';
export { FACES } from './faces.ts';
export { pairs } from './game.ts';
export type { PairsScene, Picture, Pile, TableCard } from './scene-types.ts';
export type { PairsTypes } from './types.ts';
