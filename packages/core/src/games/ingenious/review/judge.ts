// Judges one choice by trial games. Each `yield` ends a slice.
import type { Choice, Position, Seat } from '../engine/position.ts';
import { balancedWorth } from '../strategy/built-in.ts';
import { shortlist } from './candidates.ts';
import { estimate } from './estimate.ts';
import { isSame, Trials } from './trials.ts';

export type Sliced<Result> = Generator<undefined, Result>;

export interface Mistake {
  readonly better: Choice;
  /** How much more the better choice is worth, where a sure win is 1. */
  readonly loss: number;
  /** How much more often it wins. In a decided game that is nothing, and the loss is all in the lead. */
  readonly chanceLost: number;
}

/** After each round the worse half of the candidates is dropped. */
const TRIALS_PER_ROUND = 96;
/** On how many deals the best choice is compared with the one played, and the chances are worked out. */
const DEALS = 96;
/** What a lead of one colour's first point counts for beside the chance: enough to rank moves in a decided game. */
const LEAD_WEIGHT = 0.01;
/** A loss counts if it is at least this large, and this many standard errors from none. */
const LEAST_LOSS = 0.005;
const STANDARD_ERRORS = 2.5;

export function mean(values: readonly number[]): number {
  return values.reduce((sum, each) => sum + each) / values.length;
}

function standardError(values: readonly number[]): number {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((each) => (each - middle) ** 2)) / (values.length - 1));
}

/** How far a seat is ahead of its best rival. */
function leadOf({ seats, rules }: Position, seat: number): number {
  const strength = ({ score, forfeit }: Seat): number =>
    forfeit === undefined ? score.reduce((sum, points) => sum + balancedWorth[rules](points), 0) : 0;
  const strengths = seats.map(strength);
  return (strengths[seat] ?? 0) - Math.max(...strengths.toSpliced(seat, 1));
}

/** What a choice leads to for its player, in one deal. */
function tryChoice(trials: Trials, deal: Position, choice: Choice): { chance: number; value: number } {
  const game = trials.playOut(deal.after(choice));
  const chance = estimate(game)[deal.turn] ?? 0;
  return { chance, value: chance + LEAD_WEIGHT * leadOf(game, deal.turn) };
}

function* bestChoice(position: Position): Sliced<Choice> {
  const trials = new Trials(position, 'search');
  const choices: Choice[] = position.phase === 'swap' ? [true, false] : shortlist(position);
  let candidates = choices.map((choice) => ({ choice, total: 0 }));
  while (candidates.length > 1) {
    for (let done = 0; done < TRIALS_PER_ROUND; done += candidates.length) {
      yield;
      // Every candidate meets the same hidden tiles, so that luck cancels out of their comparison.
      const deal = trials.deal();
      for (const candidate of candidates) candidate.total += tryChoice(trials, deal, candidate.choice).value;
    }
    candidates = candidates.sort((a, b) => b.total - a.total).slice(0, Math.ceil(candidates.length / 2));
  }
  return candidates[0]?.choice as Choice;
}

/** Compares a choice with the best, on deals that the search did not see, since the search favours what was lucky. */
export function* findMistake(position: Position, played: Choice): Sliced<Mistake | undefined> {
  const best = yield* bestChoice(position);
  if (isSame(best, played)) return undefined;
  const trials = new Trials(position, 'comparison');
  const losses: number[] = [];
  const chancesLost: number[] = [];
  while (losses.length < DEALS) {
    yield;
    const deal = trials.deal();
    const [better, worse] = [tryChoice(trials, deal, best), tryChoice(trials, deal, played)];
    losses.push(better.value - worse.value);
    chancesLost.push(better.chance - worse.chance);
  }
  const loss = mean(losses);
  if (loss < Math.max(LEAST_LOSS, STANDARD_ERRORS * standardError(losses))) return undefined;
  return { better: best, loss: Math.min(1, loss), chanceLost: mean(chancesLost) };
}

/**
 * Each seat's chance of winning, as the player in turn can know it. In the endgame one choice may decide all, so
 * the best is taken to be made. Earlier that would only flatter whoever is to move.
 */
export function* chancesIn(position: Position): Sliced<number[]> {
  if (position.phase === 'over') return estimate(position);
  const trials = new Trials(position, 'chances');
  const best = trials.inEndgame ? yield* bestChoice(position) : undefined;
  const results: number[][] = [];
  while (results.length < DEALS) {
    yield;
    const deal = trials.deal();
    results.push(estimate(trials.playOut(best === undefined ? deal : deal.after(best))));
  }
  return position.seats.map((_, seat) => mean(results.map((chances) => chances[seat] ?? 0)));
}
