import type { GameId } from '@noggin/core';
import { GAMES } from '@noggin/core/games/catalog';
import { terminalGame } from '../games/catalog.ts';
import type { GameView } from '../games/game-view.ts';
import type * as lateScreens from './screens/late.ts';

/** What the menu can be drawn without. */
interface LateParts {
  /** The view of every game in the catalog. */
  readonly views: ReadonlyMap<GameId, GameView>;
  readonly screens: typeof lateScreens;
}

let loaded: LateParts | undefined;

export async function loadLateParts(): Promise<void> {
  const [screens, ...views] = await Promise.all([
    import('./screens/late.ts'),
    ...GAMES.map(async ({ id }) => [id, await terminalGame(id).loadView()] as const),
  ]);
  loaded = { screens, views: new Map(views) };
}

/** Only for after `loadLateParts`. No key is read before that, so no screen but the first can come too early. */
export function lateParts(): LateParts {
  return loaded as LateParts;
}
