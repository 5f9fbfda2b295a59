import type { NamedGame } from '../log/log-line.ts';
import { Forfeits } from '../run/forfeits.ts';
import { type Finish, sampleOf } from '../run/plan.ts';
import { CountedGames } from './counted-games.ts';
import { mainGroup } from './main-group.ts';
import { type Rating, rate } from './ratings.ts';
import type { Excluded } from './roster.ts';

export interface WinsAndLosses {
  wins: number;
  draws: number;
  losses: number;
}

export interface Standing extends Rating, Readonly<WinsAndLosses> {
  readonly name: string;
  /** From 1. Entrants with the same rating share it. */
  readonly rank: number;
  readonly forfeits: number;
  readonly forfeitReasons: readonly { readonly reason: string; readonly count: number }[];
  /** Its row of the crosstable: how often it placed above, level with and below each entrant, in their order. */
  readonly against: readonly Readonly<WinsAndLosses>[];
}

export interface TournamentResult {
  readonly games: number;
  /** The best first. */
  readonly entrants: readonly Standing[];
  readonly excluded: readonly Excluded[];
}

function noGames(): WinsAndLosses {
  return { wins: 0, draws: 0, losses: 0 };
}

/** From 0 to 1, with a draw as half a win. There is none without games. */
export function scoreShare({ wins, draws, losses }: WinsAndLosses): number | undefined {
  const games = wins + draws + losses;
  return games ? (wins + draws / 2) / games : undefined;
}

/** The running totals of one entrant. */
class Account {
  readonly overall = noGames();
  readonly forfeits = new Forfeits();
  /** By sample. */
  readonly points: number[] = [];
  readonly rivals = new Map<string, { readonly results: WinsAndLosses; readonly meetings: number[] }>();

  meet(name: string, lead: number, sample: number): void {
    const rival = this.rivals.get(name) ?? { results: noGames(), meetings: [] };
    this.rivals.set(name, rival);
    rival.results[lead > 0 ? 'wins' : lead < 0 ? 'losses' : 'draws']++;
    rival.meetings[sample] = (rival.meetings[sample] ?? 0) + 1;
    this.points[sample] = (this.points[sample] ?? 0) + (Math.sign(lead) + 1) / 2;
  }
}

/** Counts a tournament's games in any order, each once. The sums are exact, so the result doesn't depend on the order. */
export class Standings {
  games = 0;
  readonly counted = new CountedGames();
  readonly #accounts = new Map<string, Account>();
  #table = 2;

  /** Returns false for a game that is counted already. */
  add(game: NamedGame): boolean {
    if (!this.counted.add(game)) return false;
    const { names, number, finishes } = game;
    this.games++;
    this.#table = names.length;
    const sample = sampleOf(number, names.length);
    const winners = finishes.filter(({ place }) => place === 1).length;
    names.forEach((name, own) => {
      const account = this.#accounts.get(name) ?? new Account();
      this.#accounts.set(name, account);
      const { place, forfeit } = finishes[own] as Finish;
      account.overall[place > 1 ? 'losses' : winners > 1 ? 'draws' : 'wins']++;
      if (forfeit !== undefined) account.forfeits.add(forfeit, number);
      finishes.forEach((other, rival) => {
        if (rival !== own) account.meet(names[rival] ?? '', other.place - place, sample);
      });
    });
    return true;
  }

  result(excluded: readonly Excluded[]): TournamentResult {
    const names = [...this.#accounts.keys()].sort();
    const accounts = names.map((name) => this.#accounts.get(name) as Account);
    const field = accounts.map(({ points, rivals }) => ({
      points,
      meetings: names.map((name) => rivals.get(name)?.meetings ?? []),
    }));
    const against = ({ rivals }: Account, name: string): WinsAndLosses =>
      rivals.get(name)?.results ?? noGames();
    const inMean = mainGroup(accounts.map((account) => names.map((name) => against(account, name))));
    const ranked = rate(field, this.#table, inMean)
      .map((rating, index) => ({ name: names[index] ?? '', rating, account: accounts[index] as Account }))
      .sort((a, b) => b.rating.rating - a.rating.rating);
    const entrants = ranked.map(({ name, rating, account }): Standing => {
      const forfeitReasons = account.forfeits.counts.map(({ reason, count }) => ({ reason, count }));
      return {
        name,
        rank: 1 + ranked.findIndex((other) => other.rating.rating === rating.rating),
        ...rating,
        ...account.overall,
        forfeits: forfeitReasons.reduce((sum, { count }) => sum + count, 0),
        forfeitReasons,
        against: ranked.map((rival) => against(account, rival.name)),
      };
    });
    return { games: this.games, entrants, excluded };
  }
}
