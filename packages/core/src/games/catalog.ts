import type { Game } from '../definition/game.ts';
import { ingenious } from './ingenious/game.ts';
import { pairs } from './pairs/game.ts';
import { remember } from './remember/game.ts';
import { starblind } from './starblind/game.ts';

/** Every game of the apps by its id, in the order of their menus. */
export const CATALOG = { starblind, pairs, remember, ingenious };

export type CatalogId = keyof typeof CATALOG;

/** The types of one game. An app's catalog is a mapped type over these, so that a missing or misplaced part won't compile. */
export type TypesOf<Id extends CatalogId> = (typeof CATALOG)[Id] extends Game<infer T> ? T : never;

export const GAMES: readonly Game[] = Object.values(CATALOG);
