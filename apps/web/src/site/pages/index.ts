// This folder runs in Node, for the build and the dev server. All that it writes into markup is the project's own text.
import { CATALOG, type CatalogId } from '@noggin/core/games/catalog';
import { deckPage } from './deck.ts';
import { frontPage } from './front.ts';
import { gamePage } from './game.ts';
import { layout } from './layout.ts';
import { scoresPage } from './scores.ts';
import { statePage } from './state.ts';
import { statsPage } from './stats.ts';

/** Each page's markup, by the name of its file. */
export function pages(): Map<string, string> {
  const ids = Object.keys(CATALOG) as CatalogId[];
  const all = [frontPage(ids), ...ids.map(gamePage), statsPage(), scoresPage(), deckPage(), statePage()];
  return new Map(all.map((page) => [`${page.name}.html`, layout(page)]));
}
