import { still } from '../../definition/animation.ts';
import type { Example, Game } from '../../definition/game.ts';
import { aimAt } from './aim.ts';
import { staged, tile } from './lesson/staging.ts';
import { NO_POINTS } from './pieces.ts';
import type { IngeniousTypes } from './types.ts';
import { viewOf } from './view.ts';
import type { IngeniousWords } from './words/en.ts';

/** A tile about to score, with a line that a colour stops and one that a gap stops. All lie within three rings. */
export function example(game: Game<IngeniousTypes>, words: IngeniousWords): Example<IngeniousTypes> {
  const position = staged({
    board: [
      tile('red', 1, 2, 'red', 2, 4),
      tile('blue', 3, 6, 'orange', 3, 7),
      tile('red', 1, 4, 'yellow', 2, 7),
      tile('red', 3, 12, 'purple', 3, 13),
      tile('green', 2, 10, 'green', 3, 15),
    ],
    hand: [['red', 'green']],
    scores: [NO_POINTS, NO_POINTS],
  });
  const view = { ...viewOf(position, [{ name: '' }, { name: '' }], 0), recent: [] };
  const aim = aimAt(view, tile('red', 0, 0, 'green', 1, 5));
  const controls = { ...game.controls.settle(view, undefined, false), ...aim };
  return { scene: game.scene(view, controls, still), caption: words.example };
}
