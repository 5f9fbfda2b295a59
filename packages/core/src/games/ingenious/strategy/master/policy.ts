import { FREE } from '../../engine/board.ts';
import { cellOf, placementCode } from '../../engine/codes.ts';
import { legalSpaces, lowestBit, waysToLay } from '../../engine/placements.ts';
import { lowest, type Position } from '../../engine/position.ts';
import { GOAL } from '../../pieces.ts';
import { balancedWorth } from '../built-in.ts';
import { chances, previewer } from './evaluation.ts';

// A glance, in the units of `balancedWorth`, where a first point in the weakest colour is 1.
const BONUS_WORTH = 1.5;
const ANY_POINT_WORTH = 0.05;
/** The share of its worth to the next player that covering a cell counts for. */
const BLOCKING = 0.5;
/** What laying a colour costs, as shares of a point in it: the tile is gone, and the next player may build on it. */
const SPENDING = 0.3;
const OPENING = 0.2;

interface Glanced {
  readonly code: number;
  readonly value: number;
}

export interface Rated extends Glanced {
  /** By seat. `value` is the mover's. */
  readonly chances: readonly number[];
}

/** By cell and colour, what half a tile is worth there at a glance. */
const halves = new Float64Array(512 * 8);

/** Gives what points in a colour are worth to the owner of a score. */
function needsOf(score: readonly number[]): (color: number, points: number) => number {
  const least = lowest(score);
  const worth = balancedWorth.contact;
  return (color, points) => {
    const from = score[color]!;
    const gap = from - least;
    const bonus = from < GOAL && from + points >= GOAL ? BONUS_WORTH : 0;
    return worth(gap + points) - worth(gap) + bonus + (from < GOAL ? ANY_POINT_WORTH * points : 0);
  };
}

function rateHalves({ board, seats, turn, player }: Position): void {
  const own = needsOf(player.score);
  const next = needsOf(seats[(turn + 1) % seats.length]!.score);
  const costs = player.score.map((_, color) => SPENDING * own(color, 1) + OPENING * next(color, 1));
  for (let cell = 0; cell < board.size; cell++) {
    if (board.colors[cell] !== FREE) continue;
    let denied = 0;
    for (let rest = board.nearby[cell]!; rest !== 0; rest &= rest - 1)
      denied += next(lowestBit(rest), board.gain(cell, lowestBit(rest)));
    for (let color = 0; color < 6; color++) {
      const gain = board.gain(cell, color);
      const scored = gain && own(color, gain) - BLOCKING * next(color, gain);
      halves[cell * 8 + color] = scored + BLOCKING * denied - costs[color]!;
    }
  }
}

/** The placements that look best at a glance, best first: of all, or of the best one for each space. */
export function promising(position: Position, count: number, among: 'all' | 'spaces'): number[] {
  rateHalves(position);
  const { nearby } = position.board;
  const ways = waysToLay(position.player.hand);
  const top: Glanced[] = [];
  const offer = (code: number, value: number): void => {
    if (top.length === count && value <= top[count - 1]!.value) return;
    let at = Math.min(top.length, count - 1);
    for (; at > 0 && top[at - 1]!.value < value; at--) top[at] = top[at - 1]!;
    top[at] = { code, value };
  };
  for (const space of legalSpaces(position)) {
    const a = cellOf(space, 0);
    const b = cellOf(space, 1);
    if (!(nearby[a]! | nearby[b]!)) continue;
    let best = -Infinity;
    let bestCode = 0;
    for (const way of ways) {
      const value = halves[a * 8 + (way >> 3)]! + halves[b * 8 + (way & 7)]!;
      const code = placementCode(a, way >> 3, b, way & 7);
      if (among === 'all') offer(code, value);
      if (value <= best) continue;
      best = value;
      bestCode = code;
    }
    if (among === 'spaces') offer(bestCode, best);
  }
  return top.map(({ code }) => code);
}

/** Placements with the mover's chance of winning after each, best first. Equal ones keep their order. */
export function rate(position: Position, codes: readonly number[]): Rated[] {
  const after = previewer(position);
  return codes
    .map((code) => {
      const all = chances(after(code), position.turn);
      return { code, value: all[position.turn]!, chances: all };
    })
    .sort((a, b) => b.value - a.value);
}

/** Each distinct legal placement once. */
export function allPlacements(position: Position): number[] {
  const ways = waysToLay(position.player.hand);
  return legalSpaces(position).flatMap((space) =>
    ways.map((way) => space | placementCode(0, way >> 3, 0, way & 7)),
  );
}
