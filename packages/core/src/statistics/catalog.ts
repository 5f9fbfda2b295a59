import type { DefinitionTypes } from '../definition/types.ts';
import type { CatalogId, TypesOf } from '../games/catalog.ts';
import { statistics as ingenious } from '../games/ingenious/statistics.ts';
import { statistics as pairs } from '../games/pairs/statistics.ts';
import { statistics as remember } from '../games/remember/statistics.ts';
import { statistics as starblind } from '../games/starblind/statistics.ts';
import type { StatisticsDefinition } from './definition.ts';

/** These are not fields of the games, so that a game's element doesn't carry them. */
const DEFINITIONS: { readonly [Id in CatalogId]: StatisticsDefinition<TypesOf<Id> & DefinitionTypes> } = {
  starblind,
  pairs,
  remember,
  ingenious,
};

export function definitionOf(game: CatalogId): StatisticsDefinition {
  return DEFINITIONS[game];
}
