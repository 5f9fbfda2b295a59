import { still } from '../../definition/animation.ts';
import type { Example, Game } from '../../definition/game.ts';
import type { StarBlindTypes } from './types.ts';
import type { StarBlindWords } from './words/en.ts';

/** A code, with one guess that earns a bar of each kind. */
export function example(game: Game<StarBlindTypes>, words: StarBlindWords): Example<StarBlindTypes> {
  const view = {
    stars: 4,
    colors: 6,
    limit: 0,
    secret: 'RGGB',
    clues: [{ guess: 'RBMC', green: 1, yellow: 1 }],
  };
  return { scene: game.scene(view, game.controls.settle(view), still), caption: words.example };
}
