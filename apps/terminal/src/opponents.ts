// Users' strategies as opponents. The farm takes a while to load, so it is loaded only for a game that has one.
import type { Bot, Game, Player } from '@noggin/core';
import { type IngeniousTypes, ingenious } from '@noggin/core/ingenious';

const LIMITS = { timeLimitMs: 5000 };

let farm: typeof import('@noggin/farm') | undefined;

function isUsers(bot: string | undefined): bot is string {
  return bot !== undefined && !ingenious.seating.bots.includes(bot);
}

/** A user's strategy in a process of its own, or `undefined` for a built-in one. @throws InputError */
export function opponent(bot: string): Bot<IngeniousTypes> | undefined {
  return isUsers(bot) ? farm?.strategyProcess(bot, LIMITS) : undefined;
}

/**
 * Loads a user's strategy once, so that a broken one is an error now and no forfeit later.
 * It must come before `opponent`. @throws InputError
 */
async function vetOpponent(player: Player): Promise<Player> {
  if (!isUsers(player.bot)) return player;
  farm = await import('@noggin/farm');
  const spec = farm.readSpec(player.bot);
  const trial = farm.strategyProcess(player.bot, LIMITS);
  await trial.load();
  trial.stop();
  // A save may be resumed from another folder.
  return spec.kind === 'module' ? { ...player, bot: spec.path } : player;
}

/** A game's players, ready to be seated. @throws InputError */
export async function vetPlayers(game: Game, players: readonly Player[]): Promise<readonly Player[]> {
  return game.id === 'ingenious' ? Promise.all(players.map(vetOpponent)) : players;
}
