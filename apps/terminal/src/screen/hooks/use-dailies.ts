import type { Game } from '@noggin/core';
import { type DailyStatus, dailyStatus } from '@noggin/core/daily/status';
import { GAMES } from '@noggin/core/games/catalog';
import { useMemo } from 'react';
import { useAppContext } from '../app-context.ts';

export interface GameDaily extends DailyStatus {
  readonly game: Game;
}

/** Where the player stands with each game's deal of a day. Storage is read again only for another day or other saves. */
export function useDailies(day: string, saves?: unknown): readonly GameDaily[] {
  const { archive, words } = useAppContext().session.environment;
  return useMemo(
    () => GAMES.map((game) => ({ game, ...dailyStatus(archive, game, day, words) })),
    [archive, words, day, saves],
  );
}
