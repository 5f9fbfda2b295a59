import { boardSvg, node, toXml } from '@noggin/ingenious-pictures/svg';
import { exampleGame } from './example-game.ts';

/** The board of the example game. */
export function cover(): string {
  const { attributes, content } = boardSvg({ players: 2, placements: exampleGame().placements, recent: 0 });
  return toXml(node('svg', { ...attributes, width: 200, height: 130 }, content));
}
