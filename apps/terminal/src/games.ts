import { type Game, InputError } from '@noggin/core';
import { quote } from '@noggin/core/common/errors';
import { GAMES } from '@noggin/core/games/catalog';
import { listWords } from '@noggin/core/words/en-grammar';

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
