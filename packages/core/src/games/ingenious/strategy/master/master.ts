import { finish } from '../../../../definition/thought.ts';
import { toPlacement } from '../../engine/codes.ts';
import type { Choice, Position } from '../../engine/position.ts';
import type { Placement } from '../../pieces.ts';
import { ImaginedGame } from '../simulation.ts';
import type { Context, Strategy, View } from '../types.ts';
import { promising, rate } from './policy.ts';
import { allPlacements, P, Trials } from './trials.ts';

const SWAP_WORK = 6000;

function imagine(view: View, context: Context): Position {
  return ImaginedGame.positionOf(view.simulate(context.random));
}

/** The placements that the network likes best, with no more than three on a space. */
function shortlist(position: Position): number[] {
  const codes =
    position.board.spaces <= P.far
      ? allPlacements(position)
      : [...new Set([...promising(position, 200, 'all'), ...promising(position, 40, 'spaces')])];
  return rate(position, codes)
    .slice(0, position.board.spaces <= P.far ? 2 * P.cands : P.cands)
    .map(({ code }) => code);
}

/** Tries the choices for a fixed amount of work a round, and drops the worse half after each. */
function* bestOf<Kind extends Choice>(
  choices: readonly Kind[],
  workPerRound: number,
  view: View,
  context: Context,
): Generator<undefined, { choice: Kind }> {
  const trials = new Trials(view.seat);
  let candidates = choices.map((choice) => ({ choice, total: 0 }));
  while (candidates.length > 1) {
    for (trials.work = 0; trials.work < workPerRound; ) {
      // Every candidate meets the same hidden tiles, so that luck cancels out of their comparison.
      const deal = imagine(view, context);
      for (const candidate of candidates) {
        yield;
        candidate.total += trials.playOn(deal.after(candidate.choice));
        trials.work += 1;
      }
    }
    candidates = candidates.sort((a, b) => b.total - a.total).slice(0, Math.ceil(candidates.length / 2));
  }
  return candidates[0]!;
}

function* ponder(view: View, context: Context): Iterator<undefined, Placement> {
  const { choice } = yield* bestOf(shortlist(imagine(view, context)), P.work, view, context);
  return toPlacement(choice);
}

/** Judges positions with a small neural network, tries its best placements, and searches the last moves exactly. */
export const master: Strategy = {
  name: 'master',
  ponder,
  place: (view, context) => finish(ponder(view, context)),
  swap: (view, context) => finish<{ choice: boolean }>(bestOf([true, false], SWAP_WORK, view, context)).choice,
};
