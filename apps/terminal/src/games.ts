import { type Dialogue, type Game, type GameId, InputError, listWords, quote } from '@noggin/core';
import { ingenious, ingeniousDialogue } from '@noggin/core/ingenious';
import { pairs, pairsDialogue } from '@noggin/core/pairs';
import { remember, rememberDialogue } from '@noggin/core/remember';
import { starblind, starblindDialogue } from '@noggin/core/starblind';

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
