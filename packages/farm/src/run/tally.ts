import { type EloDifference, eloDifference } from './elo.ts';
import { type ForfeitCount, Forfeits } from './forfeits.ts';
import { GameSet } from './game-set.ts';
import { type DealSums, winInterval } from './interval.ts';
import { dealOf, type GameSummary } from './plan.ts';
import type { Decision } from './sequential.ts';

/** A win in parts that 2 to 6 winners share evenly. Whole numbers add up alike in any order, and so do the results. */
const WIN = 60;

export interface StrategyResult {
  readonly name: string;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly forfeits: number;
  /** From 0 to 1, with a shared win shared. */
  readonly winRate: number;
  readonly interval: readonly [low: number, high: number];
  readonly meanLowest: number;
  readonly forfeitReasons: readonly ForfeitCount[];
}

export interface FarmResult {
  readonly games: number;
  readonly strategies: readonly StrategyResult[];
  /** Only where there are two. */
  readonly elo?: EloDifference | undefined;
  /** Only for a run that stops once it is decided. */
  readonly decision?: Decision | undefined;
}

interface Deal {
  games: number;
  /** By strategy, in parts of a win. */
  readonly shares: number[];
}

/** The running totals of one strategy. */
class Account {
  wins = 0;
  draws = 0;
  lowest = 0;
  shares = 0;
  sharesSquared = 0;
  readonly forfeits = new Forfeits();
}

/** Counts games in any order, each once, and keeps only sums. */
export class Tally {
  readonly counted = new GameSet();
  games = 0;
  readonly #accounts: Account[];
  /** Deals with a rotation still to come. */
  readonly #open = new Map<number, Deal>();
  #closedDeals = 0;

  constructor(players: number) {
    this.#accounts = Array.from({ length: players }, () => new Account());
  }

  add({ number, finishes }: GameSummary): void {
    if (!this.counted.add(number)) return;
    this.games++;
    const players = finishes.length;
    const deal = this.#open.get(dealOf(number, players)) ?? { games: 0, shares: finishes.map(() => 0) };
    const winners = finishes.filter(({ place }) => place === 1).length;
    const closed = ++deal.games === players;
    finishes.forEach(({ place, lowest, forfeit }, strategy) => {
      const account = this.#accounts[strategy] as Account;
      const share = place === 1 ? WIN / winners : 0;
      const dealShare = (deal.shares[strategy] ?? 0) + share;
      deal.shares[strategy] = dealShare;
      account.shares += share;
      account.lowest += lowest;
      if (share) account[winners > 1 ? 'draws' : 'wins']++;
      if (forfeit !== undefined) account.forfeits.add(forfeit, number);
      if (closed) account.sharesSquared += dealShare ** 2;
    });
    if (closed) {
      this.#open.delete(dealOf(number, players));
      this.#closedDeals++;
    } else this.#open.set(dealOf(number, players), deal);
  }

  result(names: readonly string[]): FarmResult {
    const { games } = this;
    const strategies = this.#accounts.map((account, strategy): StrategyResult => {
      const forfeitReasons = account.forfeits.counts;
      return {
        name: names[strategy] ?? '',
        wins: account.wins,
        draws: account.draws,
        losses: games - account.wins - account.draws,
        forfeits: forfeitReasons.reduce((sum, { count }) => sum + count, 0),
        winRate: games && account.shares / WIN / games,
        interval: winInterval(this.sums(strategy)),
        meanLowest: games && account.lowest / games,
        forfeitReasons,
      };
    });
    const [first] = strategies;
    if (!first || !games || strategies.length > 2) return { games, strategies };
    return { games, strategies, elo: eloDifference(first.winRate, first.interval, games) };
  }

  /** A deal with games missing is a smaller sample. */
  sums(strategy: number): DealSums {
    const account = this.#accounts[strategy] as Account;
    const players = this.#accounts.length;
    const overOpen = (term: (share: number, games: number) => number): number =>
      [...this.#open.values()].reduce(
        (sum, { shares, games }) => sum + term(shares[strategy] ?? 0, games),
        0,
      );
    return {
      deals: this.#closedDeals + this.#open.size,
      games: this.games,
      gamesSquared: this.#closedDeals * players ** 2 + overOpen((_, games) => games ** 2),
      wins: account.shares / WIN,
      winsSquared: (account.sharesSquared + overOpen((share) => share ** 2)) / WIN ** 2,
      winsTimesGames:
        (account.shares * players - overOpen((share, games) => share * (players - games))) / WIN,
    };
  }
}
