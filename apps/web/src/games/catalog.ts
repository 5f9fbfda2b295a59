import type { CatalogId } from '@noggin/core/games/catalog';
import { ingenious } from './ingenious/game.ts';
import { pairs } from './pairs/game.ts';
import { remember } from './remember/game.ts';
import { starblind } from './starblind/game.ts';
import type { WebGame } from './web-game.ts';

export type WebCatalog = { readonly [Id in CatalogId]: WebGame<Id> };

/** A game of core's catalog that is missing here, or that has another game's element, won't compile. */
export const WEB_CATALOG: WebCatalog = { starblind, pairs, remember, ingenious };
