import type { Worth } from '../engine/placements.ts';
import { COLORS, GOAL, type Placement, type RuleSet, type Score } from '../pieces.ts';
import type { Strategy } from './types.ts';

/** Each point in a colour is worth this share of the point before it. */
const DECAY = 0.846;

/** Built by multiplying, since `Math.exp` may differ in its last digit between engines, and games must repeat. */
const BALANCED_WORTH = new Float64Array(200);
for (let score = 1; score < BALANCED_WORTH.length; score++)
  BALANCED_WORTH[score] = 1 + DECAY * (BALANCED_WORTH[score - 1] ?? 0);

/** Values a point more the weaker its colour is, and not at all beyond the cap. */
export const balancedWorth: Readonly<Record<RuleSet, Worth>> = {
  classic: (score) => BALANCED_WORTH[Math.min(score, GOAL)] ?? 0,
  contact: (score) => BALANCED_WORTH[Math.min(score, BALANCED_WORTH.length - 1)] ?? 0,
};

/** The worth of all six colours, with a gain added if there is one. */
export function totalWorth(worth: Worth, score: Score, gain?: Score): number {
  return COLORS.reduce((sum, color) => sum + worth(score[color] + (gain?.[color] ?? 0)), 0);
}

function points(score: number): number {
  return score;
}

/** Any legal placement, each with the same chance. */
export const random: Strategy = {
  name: 'random',
  place(view, context) {
    const placements = view.legalPlacements();
    return placements[Math.floor(context.random() * placements.length)] as Placement;
  },
};

/** The most points on the board now, needed or not. */
export const greedy: Strategy = {
  name: 'greedy',
  place: (view, context) => view.best(points, context.random),
};

/** The most points now, with a point worth more the weaker its colour. */
export const balanced: Strategy = {
  name: 'balanced',
  place: (view, context) => view.best(balancedWorth[view.rules], context.random),
};

/** Those that don't search, by name and weakest first. */
export const QUICK_STRATEGIES: ReadonlyMap<string, Strategy> = new Map(
  Object.entries({ random, greedy, balanced }),
);
