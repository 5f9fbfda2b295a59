// Judges one choice with the search and the trials of `master`. Each `yield` ends a slice.
import { Random } from '../../../common/random.ts';
import { mean } from '../../../common/values.ts';
import type { Player } from '../../../definition/types.ts';
import { cellOf, colorOf, placementCode } from '../engine/codes.ts';
import { unseenTiles } from '../engine/packed-view.ts';
import type { Choice, Position } from '../engine/position.ts';
import { asShares } from '../strategy/master/evaluation.ts';
import { search } from '../strategy/master/search.ts';
import { Trials } from '../strategy/master/trials.ts';
import { redeal } from '../strategy/simulation.ts';

export type Sliced<Result> = Generator<undefined, Result>;

export interface Judgement {
  /** Each seat's chance of winning before the choice. */
  readonly chances: readonly number[];
  /** There is none where the trials can't tell the choice from the best. */
  readonly mistake?: { readonly better: Choice; readonly loss: number };
}

/** Less than `master` spends, so that a whole game takes a few seconds. */
const WORK_PER_ROUND = 1500;
/** On how many deals the best choice is compared with the one played. Each costs more at a larger table. */
const DEALS: Readonly<Record<number, number>> = { 2: 40, 3: 20 };
const FEWEST_DEALS = 10;

/**
 * The network expects its own standard of play. Weaker players make more mistakes, so a lead is less safe, and the
 * player in turn often misses the best move. `sureness` shrinks the logarithm of the odds, and `mover` that player's
 * odds. They were fitted on games of two like bots, where `greedy` and `balanced` gave about the same.
 */
const STANDARDS = new Map([
  ['master', { sureness: 1, mover: 1 }],
  ['expert', { sureness: 0.68, mover: 0.87 }],
]);
const USUAL_STANDARD = { sureness: 0.48, mover: 0.87 };

/** A loss counts if it is at least this large, and this many standard errors from none. */
const LEAST_LOSS = 0.01;
const STANDARD_ERRORS = 2;

function standardError(values: readonly number[]): number {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((each) => (each - middle) ** 2)) / (values.length - 1));
}

/** A placement is the same with its halves named in the other order. */
function isSame(a: Choice, b: Choice): boolean {
  if (typeof a === 'boolean' || a === b) return a === b;
  return b === placementCode(cellOf(a, 1), colorOf(a, 1), cellOf(a, 0), colorOf(a, 0));
}

/** Gives ever new deals that agree with all that the player in turn has seen, and that depend on nothing else. */
function imaginer(position: Position): () => Position {
  const unseen = unseenTiles(position.placed, position.player.hand);
  const random = Random.fromSeed('review').fork(position.placed.length);
  let dealt = 0;
  return () => {
    const deal = redeal(position, unseen, random.fork(dealt++));
    deal.player.hand.sort((a, b) => a - b);
    return deal;
  };
}

/** The chances over some trials, between these players. */
function chancesOver(
  trials: readonly (readonly number[])[],
  players: readonly Player[],
  mover: number,
): number[] {
  const means = players.map((_, seat) => mean(trials.map((chances) => chances[seat] ?? 0)));
  const standards = players.map(({ bot = '' }) => STANDARDS.get(bot) ?? USUAL_STANDARD);
  const sureness = mean(standards.map((standard) => standard.sureness));
  return asShares(
    standards.map((standard, seat) => (means[seat] ?? 0) ** sureness * (seat === mover ? standard.mover : 1)),
  );
}

/** Without `played`, it gives only the chances. */
export function* judge(position: Position, players: readonly Player[], played?: Choice): Sliced<Judgement> {
  const { turn } = position;
  const imagine = imaginer(position);
  const { choice: best } = yield* search(imagine, WORK_PER_ROUND);
  const other = played === undefined || isSame(best, played) ? undefined : played;

  // The search favours what was lucky, so the two are compared on deals that it did not see.
  const trials = new Trials();
  const ofBest: (readonly number[])[] = [];
  const ofPlayed: (readonly number[])[] = [];
  while (ofBest.length < (DEALS[players.length] ?? FEWEST_DEALS)) {
    yield;
    const deal = imagine();
    ofBest.push(trials.play(deal, best));
    if (other !== undefined) ofPlayed.push(trials.play(deal, other));
  }
  const chances = chancesOver(ofBest, players, turn);
  if (other === undefined) return { chances };
  const loss = (chances[turn] ?? 0) - (chancesOver(ofPlayed, players, turn)[turn] ?? 0);
  const losses = ofBest.map((each, trial) => (each[turn] ?? 0) - (ofPlayed[trial]?.[turn] ?? 0));
  const counts = loss >= LEAST_LOSS && mean(losses) >= STANDARD_ERRORS * standardError(losses);
  return counts ? { chances, mistake: { better: best, loss } } : { chances };
}
