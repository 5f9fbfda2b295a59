import { InputError } from '../common/errors.ts';
import type { Bot } from '../definition/bots.ts';
import { hostedRules, wordingOf } from '../definition/define.ts';
import type { Game } from '../definition/game.ts';
import type { GameId, GameTypes } from '../definition/types.ts';
import { Host } from '../host/host.ts';
import { replay } from './record.ts';

export interface BotSupply<T extends GameTypes> {
  /** Supplies bots beyond the game's own. It is asked first, for each seat of each game. */
  bot?(name: string, game: GameId): Bot<T> | undefined;
}

export function unknownBot<T extends GameTypes>(game: Game<T>, name: string): InputError {
  return new InputError(wordingOf(game).shared.input.unknownBot(name, game.seating.bots));
}

/** A host that goes on from a record or its JSON. @throws InputError */
export function openHost<T extends GameTypes>(
  game: Game<T>,
  record: unknown,
  supply: BotSupply<T> = {},
): Host<T> {
  const bot = (name: string): Bot<T> => {
    const found = supply.bot?.(name, game.id) ?? game.bot?.(name);
    if (!found) throw unknownBot(game, name);
    return found;
  };
  return new Host(
    { rules: hostedRules(game), hints: game.hints, undoable: game.undoable, bot },
    replay(game, record),
  );
}
