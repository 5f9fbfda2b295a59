// Each seat's chance of winning at a glance, by a logistic model of the scores and the board.
import { clamp, range } from '../../../common/values.ts';
import type { Position } from '../engine/position.ts';
import { GOAL } from '../pieces.ts';
import { prospectsOf, tilesLeft } from './prospects.ts';
import { WEIGHTS } from './weights.ts';

export interface Description {
  /** How much each row of weights counts at this stage of the game. The shares add up to 1. */
  readonly stages: readonly number[];
  /** By seat. A seat that has forfeited has none. */
  readonly features: readonly (readonly number[] | undefined)[];
}

/** Scores are counted in half points up to this. Only contact rules allow more, and then more hardly matters. */
const MOST_HALVES = 200;

/** A minimum of scores in half points, in which a score counts `decay` times as much for each point that it is higher. */
function softMinimum(decay: number): (halves: readonly number[]) => number {
  const powers = range(0, MOST_HALVES).map((halves) => decay ** (halves / 2));
  const scale = Math.log(decay);
  return (halves) => Math.log(halves.reduce((sum, each) => sum + (powers[each] ?? 0), 0)) / scale;
}

const weakestColor = softMinimum(0.5);
const weakColors = softMinimum(0.85);

/** A seat's features are its weakest colour, its weak colours more broadly, and how long it must wait for its turn. */
export function describe(position: Position): Description {
  const { seats, turn, rules } = position;
  const prospects = prospectsOf(position.board);
  const playing = seats.filter(({ forfeit }) => forfeit === undefined).length;
  const stage = clamp(Math.log2(tilesLeft(position, prospects) / playing), 0, WEIGHTS.length - 1);
  const cap = rules === 'classic' ? 2 * GOAL : MOST_HALVES;
  return {
    stages: WEIGHTS.map((_, row) => Math.max(0, 1 - Math.abs(stage - row))),
    features: seats.map(({ score, forfeit }, seat) => {
      if (forfeit !== undefined) return undefined;
      // Half of the best that a colour could score now is as good as scored.
      const halves = score.map((points, color) => Math.min(cap, 2 * points + (prospects.gains[color] ?? 0)));
      const wait = ((seat - turn + seats.length) % seats.length) / seats.length;
      return [weakestColor(halves), weakColors(halves), wait];
    }),
  };
}

function dot(a: readonly number[], b: readonly number[] = []): number {
  return a.reduce((sum, each, index) => sum + each * (b[index] ?? 0), 0);
}

function asShares(amounts: readonly number[]): number[] {
  const total = amounts.reduce((sum, each) => sum + each);
  return amounts.map((each) => each / total);
}

export function predict({ stages, features }: Description, weights: typeof WEIGHTS): number[] {
  const logOdds = (own: readonly number[]): number =>
    stages.reduce((sum, share, row) => sum + (share && share * dot(own, weights[row])), 0);
  return asShares(features.map((own) => (own ? Math.exp(logOdds(own)) : 0)));
}

/** By seat. Once the game is over it is the result, with a tie shared. */
export function estimate(position: Position): number[] {
  if (position.phase !== 'over') return predict(describe(position), WEIGHTS);
  return asShares(position.places().map((place) => (place === 1 ? 1 : 0)));
}
