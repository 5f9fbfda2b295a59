import { still } from '../../definition/animation.ts';
import type { Example, Game } from '../../definition/game.ts';
import { LIVES } from './rules.ts';
import type { RememberTypes, RememberView } from './types.ts';
import type { RememberWords } from './words/en.ts';

const SEQUENCE = [3, 1, 8];

/** A whole sequence lit at once. Each of its tiles has its number in place of its key. */
export function example(game: Game<RememberTypes>, words: RememberWords): Example<RememberTypes> {
  const { length } = SEQUENCE;
  const view: RememberView = {
    grid: 3,
    phase: 'showing',
    length,
    taps: 0,
    pending: 0,
    score: 0,
    lives: LIVES,
  };
  const scene = game.scene(view, game.controls.settle(view), still);
  const tiles = scene.tiles.map((tile, index) => {
    const number = SEQUENCE.indexOf(index) + 1;
    return { ...tile, key: number ? `${number}` : undefined, blink: number ? 1 : 0 };
  });
  return { scene: { ...scene, tiles }, caption: words.example };
}
