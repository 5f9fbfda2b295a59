// A sequential probability ratio test on pairs of games, as chess engines use, run once in each direction.
import { expectedScore } from './elo.ts';
import type { DealSums } from './interval.ts';
import { dealOf, type GameSummary } from './plan.ts';

export type Decision = 'first' | 'second' | 'equal' | 'undecided';

/** The most often that equal strategies may be called different, in each direction. */
const FALSE_WINS = 0.02;
/** The most often that a lead of the whole margin may be called none. */
const MISSED_LEADS = 0.05;
/** Imagined deals, half won twice and half lost twice, keep a few like results from passing for certainty. */
const IMAGINED_DEALS = 4;

/** The decision on the first strategy's sums over whole deals. It depends on nothing else, so a log can repeat it. */
export function decide({ deals, wins, winsSquared }: DealSums, margin: number): Decision {
  const count = deals + IMAGINED_DEALS;
  const mean = (wins / 2 + IMAGINED_DEALS / 2) / count;
  const variance = (winsSquared / 4 + IMAGINED_DEALS / 2) / count - mean ** 2;
  const gap = expectedScore(margin) - 0.5;
  /** The logarithm of how much better a lead of the margin explains the games than no lead does. */
  const evidence = (lead: number): number => (count * gap * (lead - gap / 2)) / variance;
  const [first, second] = [evidence(mean - 0.5), evidence(0.5 - mean)];
  if (Math.max(first, second) >= -Math.log(FALSE_WINS)) return first > second ? 'first' : 'second';
  return Math.max(first, second) <= Math.log(MISSED_LEADS) ? 'equal' : 'undecided';
}

/** Takes two players' games in any order, and gives whole deals in theirs. The test then stops alike on any number of jobs. */
export class DealQueue<Game extends GameSummary> {
  readonly #waiting = new Map<number, Game>();
  #next = 0;

  /** The deals that this game lets go. */
  *add(game: Game): Generator<[Game, Game]> {
    if (dealOf(game.number, 2) >= this.#next) this.#waiting.set(game.number, game);
    for (;;) {
      const [one, other] = [1, 2].map((rotation) => this.#waiting.get(2 * this.#next + rotation));
      if (!one || !other) return;
      this.#waiting.delete(one.number);
      this.#waiting.delete(other.number);
      this.#next++;
      yield [one, other];
    }
  }
}
