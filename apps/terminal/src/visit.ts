import type { GameTypes } from '@noggin/core';
import { Archive, type Clock, inventSeed, Session } from '@noggin/core/internal';
import { detectLook, type Look } from '@noggin/visuals/look';
import { opponent, vetPlayers } from './opponents.ts';
import { FileShelf } from './storage/file-shelf.ts';
import { findSaves, type Save } from './storage/saves.ts';

const FRAME_MS = 33;

export interface DisplayFlags {
  readonly plain?: boolean;
  readonly ascii?: boolean;
  readonly color: boolean;
  readonly animation: boolean;
  readonly name?: string;
}

/** One run of `noggin` to play: what line mode and the full screen both start from. */
export interface Visit {
  readonly session: Session;
  readonly look: Look;
  readonly lineMode: boolean;
  /** The name for the first player of a new game. */
  name(): string;
  saves(): Save[];
  /** @throws InputError where a saved opponent can't be loaded, and leaves the save as it is */
  resume(save: Save): Promise<void>;
}

const frameClock: Clock = {
  now: () => performance.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, Math.max(FRAME_MS, Math.ceil(ms)));
    return () => clearTimeout(timer);
  },
};

/** Line mode measures time but never waits for it. */
const stopwatch: Clock = { now: frameClock.now, after: () => () => {} };

export function beginVisit(flags: DisplayFlags): Visit {
  const { stdin, stdout, env } = process;
  const lineMode = flags.plain === true || !stdin.isTTY || !stdout.isTTY || env.TERM === 'dumb';
  const shelf = new FileShelf();
  const archive = new Archive(shelf);
  const session = new Session<GameTypes>({
    clock: lineMode ? stopwatch : frameClock,
    archive,
    home: 'menu',
    reducedMotion: lineMode || !flags.animation,
    date: () => new Date().toISOString(),
    newSeed: () => inventSeed(Math.random),
    bot: (name, game) => (game === 'ingenious' ? opponent(name) : undefined),
  });
  return {
    session,
    lineMode,
    look: detectLook(stdout.isTTY, env, flags),
    name: () => flags.name ?? archive.name,
    saves: () => findSaves(archive, shelf),
    async resume({ game, record }) {
      await vetPlayers(game, record.options.players);
      session.returnTo(game, record);
    },
  };
}
