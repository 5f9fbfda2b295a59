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
      tile('red', 1, 0, 'red', 2, 0),
      tile('blue', 3, 0, 'orange', 3, 1),
      tile('red', 1, 2, 'yellow', 2, 3),
      tile('red', 3, 6, 'purple', 3, 7),
      tile('green', 2, 6, 'green', 3, 9),
    ],
    hand: [['red', 'green']],
    scores: [NO_POINTS, NO_POINTS],
  });
  const view = { ...viewOf(position, [{ name: '' }, { name: '' }], 0), recent: [] };
  const aim = aimAt(view, tile('red', 0, 0, 'green', 1, 3));
  const controls = { ...game.controls.settle(view, undefined, false), ...aim };
  return { scene: game.scene(view, controls, still), caption: words.example };
}
