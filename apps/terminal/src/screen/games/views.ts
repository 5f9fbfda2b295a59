import type { CatalogId } from '@noggin/core/games/catalog';
import type { GameView } from './game-view.ts';
import { ingeniousView } from './ingenious.tsx';
import { pairsView } from './pairs.tsx';
import { rememberView } from './remember.tsx';
import { starblindView } from './starblind.tsx';

export const GAME_VIEWS: Readonly<Record<CatalogId, GameView>> = {
  starblind: starblindView,
  pairs: pairsView,
  remember: rememberView,
  ingenious: ingeniousView,
};
