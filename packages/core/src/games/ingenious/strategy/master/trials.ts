// What a choice leads to in one imagined deal.
import { placementCode } from '../../engine/codes.ts';
import { legalSpaces, waysToLay } from '../../engine/placements.ts';
import type { Position } from '../../engine/position.ts';
import { results } from './evaluation.ts';
import { promising, type Rated, rate } from './policy.ts';

export const P = { width: 6, exact: 5, depth: 1, work: 9000, cands: 16, far: 14 };

/** A tile, either way round, on a space. */
export function allPlacements(position: Position): number[] {
  const ways = waysToLay(position.player.hand);
  return legalSpaces(position).flatMap((space) =>
    ways.map((way) => space | placementCode(0, way >> 3, 0, way & 7)),
  );
}

export class Trials {
  /** Counts positions, weighed by what they cost, so that a search ends alike on every machine. */
  work = 0;
  readonly #seat: number;

  constructor(seat: number) {
    this.#seat = seat;
  }

  /** The seat's chance of winning, after all have played on to its next turn or to the end. It uses up the game. */
  playOn(game: Position): number {
    let turnsLeft = game.board.spaces <= P.far ? Infinity : P.depth;
    while (game.board.spaces > P.exact && game.phase !== 'over') {
      if (game.phase === 'swap') {
        game.decideSwap(true);
        continue;
      }
      const [best] = rate(game, promising(game, P.width, 'spaces')) as [Rated];
      this.work += 2 + P.width * (game.seats.length - 1);
      if (game.turn === this.#seat && !game.onBonus && --turnsLeft === 0) return best.value;
      game.place(best.code);
    }
    return this.#solve(game, 0, 1);
  }

  /** The seat's result by alpha-beta search to the end, if all see every tile and the others play against it. */
  #solve(game: Position, alpha: number, beta: number): number {
    if (game.phase === 'over') return results(game)[this.#seat]!;
    const own = game.turn === this.#seat;
    const choices = game.phase === 'swap' ? [true, false] : allPlacements(game);
    for (const choice of choices) {
      this.work += 0.4;
      const value = this.#solve(game.after(choice), alpha, beta);
      if (own) alpha = Math.max(alpha, value);
      else beta = Math.min(beta, value);
      if (alpha >= beta) break;
    }
    return own ? alpha : beta;
  }
}
