import { FREE } from '../../engine/board.ts';
import { cellOf, placementCode } from '../../engine/codes.ts';
import { legalSpaces, lowestBit, waysToLay } from '../../engine/placements.ts';
import { lowest, type Position } from '../../engine/position.ts';
import { GOAL } from '../../pieces.ts';
import { balancedWorth } from '../built-in.ts';
import { previewer, winChance } from './evaluation.ts';

export const T = { bonus: 1.5, block: 0.5, keep: 0.3, open: 0.2, gap: 1, flat: 0.05 };

export interface Rated {
  readonly code: number;
  readonly value: number;
}

/** By cell and colour, what half a tile is worth there at a glance. */
const halves = new Float64Array(512 * 8);

/** Gives what points in a colour are worth to the owner of a score. */
function needsOf(score: readonly number[]): (color: number, points: number) => number {
  const least = lowest(score);
  const worth = balancedWorth.contact;
  return (color, points) => {
    const from = score[color]!;
    const gap = (from - least) * T.gap;
    const bonus = from < GOAL && from + points >= GOAL ? T.bonus : 0;
    return worth(gap + points) - worth(gap) + bonus + (from < GOAL ? T.flat * points : 0);
  };
}

function rateHalves({ board, seats, turn, player }: Position): void {
  const own = needsOf(player.score);
  const next = needsOf(seats[(turn + 1) % seats.length]!.score);
  const costs = player.score.map((_, color) => T.keep * own(color, 1) + T.open * next(color, 1));
  for (let cell = 0; cell < board.size; cell++) {
    if (board.colors[cell] !== FREE) continue;
    let denied = 0;
    for (let rest = board.nearby[cell]!; rest !== 0; rest &= rest - 1)
      denied += next(lowestBit(rest), board.gain(cell, lowestBit(rest)));
    for (let color = 0; color < 6; color++) {
      const gain = board.gain(cell, color);
      const scored = gain && own(color, gain) - T.block * next(color, gain);
      halves[cell * 8 + color] = scored + T.block * denied - costs[color]!;
    }
  }
}

/** The placements that look best at a glance, best first: of all, or of the best one for each space. */
export function promising(position: Position, count: number, among: 'all' | 'spaces'): number[] {
  rateHalves(position);
  const { nearby } = position.board;
  const ways = waysToLay(position.player.hand);
  const top: Rated[] = [];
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
    .map((code) => ({ code, value: winChance(after(code), position.turn) }))
    .sort((a, b) => b.value - a.value);
}
