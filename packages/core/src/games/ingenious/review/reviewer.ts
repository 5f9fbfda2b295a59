import type { Reviewer } from '../../../definition/review.ts';
import type { IngeniousTypes } from '../types.ts';
import type { IngeniousWords } from '../words/en.ts';
import { analyse } from './analysis.ts';
import { betterScene, spectatorScene } from './scenes.ts';

export function reviewer(words: IngeniousWords): Reviewer<IngeniousTypes> {
  return {
    analyse: (game) => analyse(game, words),
    scene: (game, index, motion) => spectatorScene(game, index, motion, words),
    betterScene: (game, move) => betterScene(game, move, words),
  };
}
