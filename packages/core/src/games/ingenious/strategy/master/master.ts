import { finish } from '../../../../definition/thought.ts';
import { toPlacement } from '../../engine/codes.ts';
import type { Choice } from '../../engine/position.ts';
import type { Placement } from '../../pieces.ts';
import { ImaginedGame } from '../simulation.ts';
import type { Context, Strategy, View } from '../types.ts';
import { search } from './search.ts';

const WORK_PER_ROUND = 5000;

function think(view: View, context: Context): Generator<undefined, { choice: Choice }> {
  return search(() => ImaginedGame.positionOf(view.simulate(context.random)), WORK_PER_ROUND);
}

function* ponder(view: View, context: Context): Iterator<undefined, Placement> {
  const { choice } = yield* think(view, context);
  return toPlacement(choice as number);
}

/** Judges positions with a small neural network, tries its best placements, and searches the last moves exactly. */
export const master: Strategy = {
  name: 'master',
  ponder,
  place: (view, context) => finish(ponder(view, context)),
  swap: (view, context) => finish<{ choice: Choice }>(think(view, context)).choice as boolean,
};
