// When to turn a new card, if all players remember everything. This is the game that Zwick and Paterson solved in
// "The memory game" (1993): with no pair known, only the numbers of pairs left and of cards known matter.
import { clamp } from '../../common/values.ts';

/**
 * How many new cards a turn shows at most. With 0 it turns two known cards, and so passes. With 1 it follows a new
 * card whose twin is not known with a known card, which tells the next player nothing.
 */
type NewCards = 0 | 1 | 2;

/** The start of a turn at which no pair is known. */
interface Situation {
  readonly pairs: number;
  /** Cards that were seen and are still on the table. */
  readonly known: number;
  /** In a game of two, the pairs by which the player in turn is ahead. Otherwise 0. */
  readonly lead: number;
  /** A pass is never answered with a pass, so that every game ends. */
  readonly mayPass: boolean;
}

interface Solution {
  readonly newCards: NewCards;
  /** What each seat can expect, counted in pairs. Seats are numbered from the player in turn. */
  readonly payoffs: readonly number[];
}

/** In a game of two a win counts for this many pairs, so that pairs matter only where the result doesn't change. */
const WIN = 1e6;

/** Solves the game by dynamic programming, for two or more players who each do the best for themselves. */
class Tactics {
  readonly #players: number;
  readonly #solved = new Map<number, Solution>();

  constructor(players: number) {
    this.#players = players;
  }

  solve(situation: Situation): Solution {
    const { pairs, known, lead, mayPass } = situation;
    const key = (lead << 11) | (pairs << 6) | (known << 1) | Number(mayPass);
    let solution = this.#solved.get(key);
    if (!solution) {
      let newCards: NewCards = 2;
      if (known >= 1 && this.#payoff(situation, 1, 0) > this.#payoff(situation, 2, 0)) newCards = 1;
      if (known >= 2 && mayPass && this.#payoff(situation, 0, 0) > this.#payoff(situation, newCards, 0))
        newCards = 0;
      const payoffs: number[] = [];
      for (let seat = 0; seat < this.#players; seat++) payoffs.push(this.#payoff(situation, newCards, seat));
      solution = { newCards, payoffs };
      this.#solved.set(key, solution);
    }
    return solution;
  }

  #payoff({ pairs, known, lead }: Situation, newCards: NewCards, seat: number): number {
    const seatAfter = (seat + this.#players - 1) % this.#players;
    const unknown = 2 * pairs - known;
    // Of the unknown cards, `known` are twins of known ones, and the rest are strangers.
    const strangers = unknown - known;
    const next = { pairs, known: known + newCards, lead: 0 - lead, mayPass: newCards > 0 };
    if (newCards === 0) return this.#expect(next, seatAfter);

    const afterTwin = known && this.#take(pairs, known - 1, lead, seat);
    if (strangers === 0) return afterTwin;
    let afterStranger: number;
    if (newCards === 1) afterStranger = this.#expect(next, seatAfter);
    else {
      // The second new card matches the first, or gives the next player a pair, or is another stranger.
      const lucky = this.#take(pairs, known, lead, seat);
      const gift = known && this.#take(pairs, known, next.lead, seatAfter);
      const miss = strangers > 2 ? this.#expect(next, seatAfter) : 0;
      afterStranger = (lucky + known * gift + (strangers - 2) * miss) / (unknown - 1);
    }
    return (known * afterTwin + strangers * afterStranger) / unknown;
  }

  /** The player in turn takes one of the pairs, which leaves so many cards known, and goes on. */
  #take(pairs: number, known: number, leadBefore: number, seat: number): number {
    // Leads that can't be caught are all alike.
    const lead = this.#players === 2 ? clamp(leadBefore + 1, -pairs, pairs) : 0;
    return Number(seat === 0) + this.#expect({ pairs: pairs - 1, known, lead, mayPass: true }, seat);
  }

  #expect(situation: Situation, seat: number): number {
    if (situation.pairs === 0) return Math.sign(situation.lead) * (seat === 0 ? WIN : -WIN);
    return this.solve(situation).payoffs[seat] as number;
  }
}

/** By the number of players. What was solved for one move serves all later ones. */
const tactics: Tactics[] = [];

export function bestNewCards(players: number, situation: Situation): NewCards {
  tactics[players] ??= new Tactics(players);
  return tactics[players].solve(situation).newCards;
}
