// Trial games, which go on from what one player sees, with the hidden tiles dealt at random.
import { Random } from '../../../common/random.ts';
import { range } from '../../../common/values.ts';
import { cellOf, colorOf, placementCode } from '../engine/codes.ts';
import { bestPlacement, type Worth } from '../engine/placements.ts';
import type { Choice, Position } from '../engine/position.ts';
import { GOAL, type RuleSet } from '../pieces.ts';
import { balancedWorth } from '../strategy/built-in.ts';
import { unseenTiles } from '../view.ts';
import { prospectsOf, tilesLeft } from './prospects.ts';

/** How many tiles a trial places before its chances are estimated. Longer trials add more noise than they add truth. */
const HORIZON = 7;
/** With about this many tiles left, trials go on to the end. */
const ENDGAME_TILES = 9;

/** A point outweighs all that the five higher colours could gain, as it does in the final ranking. */
const RANKING_WORTH = range(0, 199).map((score) => -(7 ** -score));

const rankingWorth: Readonly<Record<RuleSet, Worth>> = {
  classic: (score) => RANKING_WORTH[Math.min(score, GOAL)] ?? 0,
  contact: (score) => RANKING_WORTH[score] ?? 0,
};

/** What points are worth to the player in turn: in their last turn, only what they do for the ranking. */
export function worthIn({ rules, board, seats }: Position): Worth {
  return (board.spaces > seats.length ? balancedWorth : rankingWorth)[rules];
}

/** A placement is the same with its halves named in the other order. */
export function isSame(a: Choice, b: Choice): boolean {
  if (typeof a === 'boolean' || a === b) return a === b;
  return b === placementCode(cellOf(a, 1), colorOf(a, 1), cellOf(a, 0), colorOf(a, 0));
}

export class Trials {
  /** Trials are played to the end of the game. */
  readonly inEndgame: boolean;
  readonly #position: Position;
  readonly #unseen: readonly number[];
  readonly #deals: Random;
  #dealt = 0;

  /**
   * Of the tiles that are not on the board, it reads only the hand of the player in turn.
   * Each `purpose` has deals of its own.
   */
  constructor(position: Position, purpose: string) {
    this.inEndgame = tilesLeft(position, prospectsOf(position.board)) <= ENDGAME_TILES;
    this.#position = position;
    this.#unseen = unseenTiles(position.placed, position.player.hand);
    this.#deals = Random.fromSeed(purpose).fork(position.placed.length);
  }

  /** The position with the hidden tiles dealt afresh. The real bag, generator and order of the hand leave no trace. */
  deal(): Position {
    const deal = this.#position.clone();
    deal.bag = this.#unseen.slice();
    deal.random = this.#deals.fork(this.#dealt++);
    deal.player.hand.sort((a, b) => a - b);
    for (const seat of deal.seats) if (seat !== deal.player) deal.draw(seat, seat.hand.splice(0).length);
    return deal;
  }

  /** Plays on in a deal for all seats, much as `balanced` does, and gives it back. */
  playOut(game: Position): Position {
    const last = this.inEndgame ? Infinity : this.#position.placed.length + HORIZON;
    // Ties have a stream of their own, so that copies which meet different ties still draw alike.
    const ties = game.random.fork(0);
    const random = (): number => ties.next();
    while (game.phase !== 'over') {
      if (game.phase === 'swap') game.decideSwap(true);
      else if (game.placed.length < last || game.onBonus)
        game.place(bestPlacement(game, worthIn(game), random));
      else break;
    }
    return game;
  }
}
