import type { GameId } from '@noggin/core';
import type { CatalogId, TypesOf } from '@noggin/core/games/catalog';
import { ingenious } from './ingenious/index.ts';
import { pairs } from './pairs/index.ts';
import { remember } from './remember/index.ts';
import { starblind } from './starblind/index.ts';
import type { TerminalGame } from './terminal-game.ts';

const CATALOG: { readonly [Id in CatalogId]: TerminalGame<TypesOf<Id>> } = {
  starblind,
  pairs,
  remember,
  ingenious,
};

/**
 * The terminal's part of a game in core's catalog. A session holds any game, so this is the one cast between its types
 * and a game's own. It is sound while a match's scene goes only to the part that the same match's id finds.
 */
export function terminalGame(id: GameId): TerminalGame {
  return CATALOG[id as CatalogId] as unknown as TerminalGame;
}
