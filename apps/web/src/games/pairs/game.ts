import type { WebGame } from '../web-game.ts';
import { cover } from './cover.ts';
import { NogginPairs } from './element.ts';
import { words } from './words/index.ts';

export const pairs: WebGame<'pairs'> = {
  element: NogginPairs,
  cover,
  minutes: 5,
  example: { players: '2' },
  credit: words.credit,
};
