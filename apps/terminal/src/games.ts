import { type Game, type GameId, InputError } from '@noggin/core';
import { ingenious } from '@noggin/core/ingenious';
import {
  type Dialogue,
  ingeniousDialogue,
  listWords,
  pairsDialogue,
  quote,
  rememberDialogue,
  starblindDialogue,
} from '@noggin/core/internal';
import { pairs } from '@noggin/core/pairs';
import { remember } from '@noggin/core/remember';
import { starblind } from '@noggin/core/starblind';

export const GAMES: readonly Game[] = [starblind, pairs, remember, ingenious];

export const DIALOGUES: Readonly<Record<GameId, Dialogue>> = {
  starblind: starblindDialogue,
  pairs: pairsDialogue,
  remember: rememberDialogue,
  ingenious: ingeniousDialogue,
};

/** @throws InputError */
export function gameNamed(id: string): Game {
  const game = GAMES.find((each) => each.id === id.toLowerCase());
  if (game) return game;
  throw new InputError(
    `There is no game ${quote(id)}. Choose ${listWords(
      GAMES.map((each) => each.id),
      'or',
    )}.`,
  );
}

/** A board's heading. A result may be of a game from a later release, which goes by its id. */
export function boardTitle({ game, board }: { game: string; board: string }): string {
  return `${GAMES.find(({ id }) => id === game)?.title ?? game}: ${board}`;
}
