import { still } from '../../definition/animation.ts';
import type { Example, Game } from '../../definition/game.ts';
import type { PairsTypes } from './types.ts';
import type { PairsWords } from './words/en.ts';

/** Four cards, of which a pair lies open. */
export function example(game: Game<PairsTypes>, words: PairsWords): Example<PairsTypes> {
  const open = [
    { face: 0, pair: 0, twin: false, index: 0 },
    { face: 0, pair: 0, twin: true, index: 2 },
  ];
  const view = { players: [{ name: '' }], cards: 4, turn: 0, turns: 0, open, shown: open, piles: [[]] };
  const scene = game.scene(view, game.controls.settle(view), still);
  return { scene: { ...scene, missed: false }, caption: words.example };
}
