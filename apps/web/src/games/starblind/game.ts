import type { WebGame } from '../web-game.ts';
import { cover } from './cover.ts';
import { NogginStarBlind } from './element.ts';

export const starblind: WebGame<'starblind'> = {
  element: NogginStarBlind,
  cover,
  minutes: 5,
  example: { stars: '4', colors: '6' },
};
