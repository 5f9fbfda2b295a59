export { FACES } from './faces.ts';
export { pairs, pairsWith } from './game.ts';
export type { PairsScene, Picture, Pile, TableCard } from './scene.ts';
export { cardLayouts } from './table.ts';
export { pairsDialogue } from './text.ts';
export type { Card, PairsTypes } from './types.ts';
