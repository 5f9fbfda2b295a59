import { GAMES } from '@noggin/core/games/catalog';

/** What a game's `testing/profile.ts` tells the tests that cover every game. */
interface Profile {
  /** The most that its standalone script may weigh, gzipped. */
  sizeLimitKb: number;
  /** The attributes of its largest table. */
  largest: string;
  /** The attributes under which it hides the most. */
  mostSecret?: string;
  /** The deal is there for all to see, so only the seed must stay hidden. */
  openDeal?: boolean;
  /** How long after the first keys there is something for a restart to undo. */
  underWayMs?: number;
}

export const GAME_IDS = GAMES.map(({ id }) => id);

export const PROFILES: Record<string, Profile> = Object.fromEntries(
  await Promise.all(
    GAME_IDS.map(async (id) => [id, (await import(`../../games/${id}/testing/profile.ts`)).default]),
  ),
);
