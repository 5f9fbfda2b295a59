import type { WebGame } from '../web-game.ts';
import { cover } from './cover.ts';
import { NogginRemember } from './element.ts';

export const remember: WebGame<'remember'> = {
  element: NogginRemember,
  cover,
  minutes: 3,
  example: { grid: '4' },
};
