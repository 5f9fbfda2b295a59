import { type Game, type GameId, InputError } from '@noggin/core';
import { quote } from '@noggin/core/common/errors';
import type { Dialogue } from '@noggin/core/definition/game';
import { ingeniousDialogue } from '@noggin/core/games/ingenious/dialogue';
import { pairsDialogue } from '@noggin/core/games/pairs/text';
import { rememberDialogue } from '@noggin/core/games/remember/text';
import { starblindDialogue } from '@noggin/core/games/starblind/text';
import { ingenious } from '@noggin/core/ingenious';
import { pairs } from '@noggin/core/pairs';
import { remember } from '@noggin/core/remember';
import { starblind } from '@noggin/core/starblind';
import { listWords } from '@noggin/core/words/format';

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
