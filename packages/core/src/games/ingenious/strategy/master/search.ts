import type { Choice, Position } from '../../engine/position.ts';
import { allPlacements, promising, rate } from './policy.ts';
import { isEndgame, Trials } from './trials.ts';

/** How many placements the network rates: the best at a glance, and the best of so many spaces. */
const GLANCED = 200;
const GLANCED_SPACES = 40;
/** How many of them go into trials. Three rounds leave one. */
const CANDIDATES = 8;

/** The placements that the network likes best. */
function shortlist(position: Position): number[] {
  const glanced = isEndgame(position)
    ? allPlacements(position)
    : new Set([...promising(position, GLANCED, 'all'), ...promising(position, GLANCED_SPACES, 'spaces')]);
  return rate(position, [...glanced])
    .slice(0, CANDIDATES)
    .map(({ code }) => code);
}

/**
 * The best choice of the player in turn, by trials in the deals that `imagine` gives. The worse half of the candidates
 * is dropped after each round. Each `yield` ends a slice.
 */
export function* search(
  imagine: () => Position,
  workPerRound: number,
): Generator<undefined, { choice: Choice }> {
  const first = imagine();
  const choices: Choice[] = first.phase === 'swap' ? [true, false] : shortlist(first);
  let candidates = choices.map((choice) => ({ choice, total: 0 }));
  while (candidates.length > 1) {
    const trials = new Trials();
    while (trials.work < workPerRound) {
      // Every candidate meets the same hidden tiles, so that luck cancels out of their comparison.
      const deal = imagine();
      for (const candidate of candidates) {
        yield;
        candidate.total += trials.play(deal, candidate.choice)[deal.turn]!;
      }
    }
    candidates = candidates.sort((a, b) => b.total - a.total).slice(0, Math.ceil(candidates.length / 2));
  }
  return candidates[0]!;
}
