// Why one choice is better than another. A reason is a fact that its player could have checked on the table.

import { range } from '../../../common/values.ts';
import type { Player } from '../../../definition/types.ts';
import { nameAt } from '../../../match/players.ts';
import type { Position, Seat } from '../engine/position.ts';
import { COLORS, type Color, GOAL } from '../pieces.ts';
import { balancedWorth } from '../strategy/built-in.ts';
import { results } from '../strategy/master/evaluation.ts';
import { offers, survey } from '../strategy/master/survey.ts';
import type { ReviewWords } from '../words/en-review.ts';

type Words = ReviewWords['reasons'];

/** A position, and what each of the two placements makes of it before any tile is drawn. */
interface Comparison {
  readonly before: Position;
  readonly better: Position;
  readonly played: Position;
  readonly players: readonly Player[];
  readonly words: Words;
}

/** A difference between the placements, and what it is worth in the units of `balancedWorth`. */
interface Advantage {
  readonly worth: number;
  readonly text: string;
}

const BONUS_WORTH = 0.5;
/** What counts more or less than points do. A line that is left may go unused, or be blocked. */
const SHARES = { weakest: 1.5, denied: 0.7, prepared: 0.4, kept: 0.4 };
/** A smaller advantage would explain nothing. */
const LEAST_WORTH = 0.02;

function seatOf({ seats }: Position, seat: number): Seat {
  return seats[seat] as Seat;
}

function pointsOf({ score }: Seat, color: number): number {
  return score[color] ?? 0;
}

/** The seat that plays after the one in turn. */
function nextRival({ seats, turn }: Position): number {
  const later = range(1, seats.length - 1).map((step) => (turn + step) % seats.length);
  return later.find((seat) => seats[seat]?.forfeit === undefined) ?? turn;
}

/** What some more points in a colour are worth to a seat. */
function worthOfGain({ rules }: Position, seat: Seat, color: number, points: number): number {
  const before = pointsOf(seat, color);
  return balancedWorth[rules](before + points) - balancedWorth[rules](before);
}

function holds({ hand }: Seat, color: number): boolean {
  return hand.some((tile) => tile >> 3 === color || (tile & 7) === color);
}

/** Whether a colour is the lowest, where not all are level. */
function isWeakest({ score }: Seat, color: number): boolean {
  return score[color] === Math.min(...score) && score[color] !== Math.max(...score);
}

/** The most that a free cell would score in a colour. */
function bestCell({ board, phase }: Position, color: number): number {
  if (phase === 'over') return 0;
  survey(board);
  return offers[color]?.best ?? 0;
}

function scores({ before, better, played, words }: Comparison, color: number, name: Color): Advantage {
  const { player, turn } = before;
  const from = pointsOf(player, color);
  const gain = pointsOf(seatOf(better, turn), color) - from;
  const instead = pointsOf(seatOf(played, turn), color) - from;
  const worth = worthOfGain(before, player, color, gain) - worthOfGain(before, player, color, instead);
  if (from + gain >= GOAL && from + instead < GOAL && better.onBonus && !played.onBonus)
    return { worth: worth + BONUS_WORTH, text: words.bonus(name) };
  return isWeakest(player, color)
    ? { worth: SHARES.weakest * worth, text: words.raisesWeakest(name, gain, instead) }
    : { worth, text: words.raises(name, from, gain, instead) };
}

function denies(
  { before, better, played, players, words }: Comparison,
  color: number,
  name: Color,
): Advantage {
  const seat = nextRival(before);
  const rival = seatOf(before, seat);
  const [left, instead] = [bestCell(better, color), bestCell(played, color)];
  const worth = worthOfGain(before, rival, color, instead) - worthOfGain(before, rival, color, left);
  const sentence = isWeakest(rival, color) ? words.deniesWeakest : words.denies;
  return {
    worth: (SHARES.denied * worth) / (before.seats.length - 1),
    text: sentence(nameAt(players, seat), name, left, instead),
  };
}

/** How many cells would score in a colour. */
function scoringCells({ board, phase }: Position, color: number): number {
  if (phase === 'over') return 0;
  survey(board);
  return offers[color]?.spots ?? 0;
}

function closes(
  { before, better, played, players, words }: Comparison,
  color: number,
  name: Color,
): Advantage {
  const seat = nextRival(before);
  const [left, instead] = [scoringCells(better, color), scoringCells(played, color)];
  const worth =
    (worthOfGain(before, seatOf(before, seat), color, 1) * (instead - left)) / Math.max(1, instead);
  return {
    worth: (SHARES.denied * worth) / (before.seats.length - 1),
    text: words.closes(nameAt(players, seat), name, left, instead),
  };
}

function prepares({ before, better, played, words }: Comparison, color: number, name: Color): Advantage {
  const player = seatOf(better, before.turn);
  const [left, instead] = [bestCell(better, color), bestCell(played, color)];
  const worth = worthOfGain(before, player, color, left) - worthOfGain(before, player, color, instead);
  return {
    worth: holds(player, color) ? SHARES.prepared * worth : 0,
    text: words.prepares(name, left, instead),
  };
}

function keepsTile({ before, better, played, words }: Comparison, color: number, name: Color): Advantage {
  const player = seatOf(better, before.turn);
  const kept = holds(player, color) && !holds(seatOf(played, before.turn), color);
  const worth = worthOfGain(before, player, color, bestCell(better, color));
  return { worth: kept ? SHARES.kept * worth : 0, text: words.keepsTile(name) };
}

/** The plainest reason for one placement over another. */
export function placementReason(
  before: Position,
  codes: { readonly better: number; readonly played: number },
  players: readonly Player[],
  words: Words,
): string {
  // With an empty bag nothing is drawn, so no reason rests on a tile that the player had yet to see.
  const undrawn = before.clone();
  undrawn.bag = [];
  const [better, played] = [undrawn.after(codes.better), undrawn.after(codes.played)];
  const result = (position: Position): number | undefined =>
    position.phase === 'over' ? results(position)[before.turn] : undefined;
  if (result(better) === 1 && result(played) !== 1) return words.wins;
  if (result(played) === 0 && result(better) === undefined) return words.playsOn;

  const comparison = { before, better, played, players, words };
  const { worth, text } = [scores, denies, closes, prepares, keepsTile]
    .flatMap((advantage) => COLORS.map((name, color) => advantage(comparison, color, name)))
    .reduce((best, each) => (each.worth > best.worth ? each : best));
  return worth >= LEAST_WORTH ? text : words.didBetter;
}

/** The reason to swap or to keep a hand that has none of its weakest colours. */
export function swapReason(position: Position, swap: boolean, words: Words): string {
  const { player } = position;
  if (swap) return words.swap(COLORS.filter((_, color) => isWeakest(player, color)));
  const { name, points, worth } = COLORS.map((name, color) => {
    const points = holds(player, color) ? bestCell(position, color) : 0;
    return { name, points, worth: worthOfGain(position, player, color, points) };
  }).reduce((best, each) => (each.worth > best.worth ? each : best));
  return worth >= LEAST_WORTH ? words.keep(name, points) : words.didBetter;
}
