import { type Game, InputError } from '@noggin/core';
import { GAMES } from '@noggin/core/games/catalog';
import type { Words } from '../words/en.ts';

/** The game that a command's argument names. @throws InputError */
export function gameNamed(name: string, words: Words): Game {
  const game = GAMES.find(({ id }) => id === name.toLowerCase());
  if (game) return game;
  const ids = GAMES.map(({ id }) => id);
  throw new InputError(words.commands.unknownGame(name, ids));
}
