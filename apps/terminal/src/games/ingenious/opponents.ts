import type { Player } from '@noggin/core';
import { type IngeniousTypes, ingenious } from '@noggin/core/ingenious';
import type { Opponents } from '../terminal-game.ts';
import type { IngeniousWords } from './words/en.ts';

const LIMITS = { moveMs: 5000 };

function isUserStrategy(bot: string | undefined): bot is string {
  return bot !== undefined && !ingenious.seating.bots.includes(bot);
}

/** Users' strategies as opponents, each in a process of its own. */
export function opponents(words: IngeniousWords): Opponents<IngeniousTypes> {
  // The farm takes a while to load, so it is imported only for a game that has such an opponent.
  let farm: typeof import('@noggin/farm') | undefined;

  /** Starts a strategy once, so that a broken one is an error at the start and not a forfeit later. */
  async function loadPlayer(player: Player): Promise<Player> {
    if (!isUserStrategy(player.bot)) return player;
    farm = await import('@noggin/farm');
    const spec = farm.readSpec(player.bot);
    const trial = farm.strategyPlayer(spec, LIMITS);
    await trial.load();
    trial.stop();
    // A file is seated by its full path, since its save may be resumed from another folder.
    return { ...player, bot: farm.absoluteText(spec) };
  }

  const load = (players: readonly Player[]): Promise<Player[]> => Promise.all(players.map(loadPlayer));

  return {
    load,
    async loadSaved(players) {
      await load(players).catch((error: Error) => {
        // A command is saved as it was typed, so its paths may be relative.
        if (players.some(({ bot }) => bot?.startsWith('exec:')))
          error.message = words.needsItsFolder(error.message);
        throw error;
      });
    },
    bot: (name) => (isUserStrategy(name) ? farm?.strategyPlayer(farm.readSpec(name), LIMITS) : undefined),
  };
}
