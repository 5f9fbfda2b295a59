import { finish } from '../../../definition/thought.ts';
import { GOAL, type Placement, type Score } from '../pieces.ts';
import { balancedWorth, totalWorth } from './built-in.ts';
import type { Context, Simulation, Strategy, View } from './types.ts';

/** How many placements are simulated at all, and how many of them may share a space. */
const CANDIDATES = 32;
const PER_SPACE = 3;
/** After each round the worse half of the candidates is dropped, so five rounds leave one. */
const SIMULATIONS_PER_ROUND = 384;
/** Simulations this long won more games than shorter ones, and than ones played to the end. */
const HORIZON = 7;

// In the units of `balancedWorth`, where a colour's first point is 1.
const BONUS_WORTH = 0.6;
const LOWEST_POINT_WORTH = 0.3;
const WIN_WORTH = 1;

interface Candidate {
  readonly placement: Placement;
  /** Its leads, added up over its simulations. */
  total: number;
}

/** The placements that look best at a glance, spread over several spaces. */
function shortlist(view: View): Candidate[] {
  const { score } = view;
  const worth = (points: number): number =>
    balancedWorth[view.rules](points) + (points >= GOAL ? BONUS_WORTH : 0);
  const rated = view
    .legalPlacements()
    .map((placement) => ({ placement, value: totalWorth(worth, score, view.gain(placement)) }));
  const uses = new Map<string, number>();
  const chosen: Candidate[] = [];
  for (const { placement } of rated.sort((a, b) => b.value - a.value)) {
    const space = `${placement.d0} ${placement.a0} ${placement.d1} ${placement.a1}`;
    const used = uses.get(space) ?? 0;
    uses.set(space, used + 1);
    if (used < PER_SPACE) chosen.push({ placement, total: 0 });
    if (chosen.length === CANDIDATES) break;
  }
  return chosen;
}

/** How far a seat is ahead of its best rival. */
function lead(game: Simulation, seat: number): number {
  const strength = (score: Score): number =>
    totalWorth(balancedWorth[game.rules], score) + LOWEST_POINT_WORTH * Math.min(...Object.values(score));
  const strengths = game.scores.map(strength);
  const margin = (strengths[seat] ?? 0) - Math.max(...strengths.toSpliced(seat, 1));
  if (game.phase !== 'over') return margin;
  return margin + (game.places()[seat] === 1 ? WIN_WORTH : -WIN_WORTH);
}

function* ponder(view: View, context: Context): Iterator<undefined, Placement> {
  const { seat, players, rules } = view;
  // At a large table, far enough that the own next move and the replies to it are seen.
  const horizon = Math.max(HORIZON, 2 * players - 1);
  let candidates = shortlist(view);
  while (candidates.length > 1) {
    for (let done = 0; done < SIMULATIONS_PER_ROUND; done += candidates.length) {
      yield;
      // Every candidate meets the same hidden tiles, so that luck cancels out of their comparison.
      const deal = view.simulate(context.random);
      for (const candidate of candidates) {
        const game = deal.copy();
        game.place(candidate.placement);
        game.playOut(balancedWorth[rules], horizon);
        candidate.total += lead(game, seat);
      }
    }
    candidates = candidates.sort((a, b) => b.total - a.total).slice(0, Math.ceil(candidates.length / 2));
  }
  return (candidates[0] as Candidate).placement;
}

/** Simulates its best-looking placements against hidden tiles dealt afresh, for a fixed count, so its games repeat. */
export const expert: Strategy = {
  name: 'expert',
  ponder,
  place: (view, context) => finish(ponder(view, context)),
};
