import { detectCapabilities, type TerminalCapabilities } from '@noggin/canvas/capabilities';
import { instantClock } from '@noggin/cli';
import type { Game, GameTypes, Options } from '@noggin/core';
import { inventSeed } from '@noggin/core/common/random';
import { GAMES } from '@noggin/core/games/catalog';
import { type Clock, Session } from '@noggin/core/session';
import { Archive, type Save } from '@noggin/core/storage';
import { en } from '@noggin/core/words/en';
import { opponent, vetPlayers } from './opponents.ts';
import { FileStorage } from './storage/file-storage.ts';

const FRAME_MS = 33;

export interface DisplayFlags {
  readonly plain?: boolean;
  readonly ascii?: boolean;
  readonly color: boolean;
  readonly animation: boolean;
  readonly name?: string;
}

/** One run of `noggin` to play: what line mode and the full screen both start from. */
export interface PlayContext {
  readonly session: Session;
  readonly capabilities: TerminalCapabilities;
  readonly lineMode: boolean;
  /** A new game's options from any flags, with the names that were used last. @throws InputError */
  options(game: Game, given?: object): Options;
  /** The unfinished games, the latest first. */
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

export function createPlayContext(flags: DisplayFlags): PlayContext {
  const { stdin, stdout, env } = process;
  const lineMode = flags.plain === true || !stdin.isTTY || !stdout.isTTY || env.TERM === 'dumb';
  const archive = new Archive(en, new FileStorage());
  const session = new Session<GameTypes>({
    clock: lineMode ? instantClock : frameClock,
    pace: lineMode ? 'instant' : 'real',
    archive,
    home: 'menu',
    words: en,
    reducedMotion: lineMode || !flags.animation,
    date: () => new Date().toISOString(),
    newSeed: () => inventSeed(Math.random),
    bot: (name, game) => (game === 'ingenious' ? opponent(name) : undefined),
  });
  return {
    session,
    lineMode,
    capabilities: detectCapabilities(stdout.isTTY, env, flags),
    options: (game, given) => archive.names.fill(game, { ...given, name: flags.name }),
    saves: () => archive.saves.list(...GAMES),
    async resume(save) {
      const { players } = save.record.options;
      await vetPlayers(save.game, players).catch((error: Error) => {
        // A module's path is saved in full, but a command is saved as it was typed.
        if (players.some(({ bot }) => bot?.startsWith('exec:')))
          error.message = `This game may need the folder in which it began. ${error.message}`;
        throw error;
      });
      session.resume(save);
    },
  };
}
