// How a strategy plays, in counts that add up over games.
import { InputError, Random } from '@noggin/core';
import { isObject } from '@noggin/core/common/values';
import { cellOf, colorOf, readPlacement } from '@noggin/core/games/ingenious/engine/codes';
import { applyMove, type IngeniousMove } from '@noggin/core/games/ingenious/engine/moves';
import { legalSpaces } from '@noggin/core/games/ingenious/engine/placements';
import { lowest, Position } from '@noggin/core/games/ingenious/engine/position';
import { GOAL, RULE_SETS } from '@noggin/core/games/ingenious/pieces';

const COUNTS = [
  /** Games that were played to their end. The other counts are of those alone. */
  'games',
  'placements',
  /** On the board, and how many of those went past the cap. */
  'points',
  'wasted',
  /** Turns on which a weakest colour could score, and on which none did. */
  'weakestOpen',
  'weakestPassed',
  /** Colours that reached the goal, and colours that some placement would have brought there but that never got there. */
  'bonuses',
  'bonusesMissed',
  'swapsOffered',
  'swapsTaken',
] as const;

export type Habits = Record<(typeof COUNTS)[number], number> & {
  /** By colour: the sum of the final scores, and the games in which it was weakest, ties included. */
  readonly scores: number[];
  readonly weakest: number[];
};

export function noHabits(): Habits {
  const counts = Object.fromEntries(COUNTS.map((count) => [count, 0])) as Record<
    (typeof COUNTS)[number],
    number
  >;
  return { ...counts, scores: [0, 0, 0, 0, 0, 0], weakest: [0, 0, 0, 0, 0, 0] };
}

export function addHabits(total: Habits, more: Habits): Habits {
  for (const count of COUNTS) total[count] += more[count];
  for (const list of ['scores', 'weakest'] as const)
    more[list].forEach((count, color) => {
      total[list][color] = (total[list][color] ?? 0) + count;
    });
  return total;
}

/** By colour, the most points that the player in turn could score with one placement. */
function bestGains(position: Position): number[] {
  const { board, player } = position;
  const best = [0, 0, 0, 0, 0, 0];
  const held = new Set(player.hand.flatMap((tile) => [tile >> 3, tile & 7]));
  const spaces = legalSpaces(position);
  for (const color of held) {
    const hasDouble = player.hand.includes((color << 3) | color);
    let most = 0;
    for (const space of spaces) {
      const one = board.gain(cellOf(space, 0), color);
      const other = board.gain(cellOf(space, 1), color);
      most = Math.max(most, hasDouble ? one + other : Math.max(one, other));
    }
    best[color] = most;
  }
  return best;
}

/** One seat in one game. */
class Observer {
  readonly habits = noHabits();
  readonly #withinReach = new Set<number>();

  /** Looks at a move before it is made. */
  see(position: Position, move: IngeniousMove): void {
    const { habits } = this;
    if (position.phase === 'swap') {
      habits.swapsOffered++;
      if (move.type === 'swap') habits.swapsTaken++;
    }
    const code = move.type === 'place' ? readPlacement(position.seats.length, move) : -1;
    if (code < 0) return;
    const { score } = position.player;
    const gains = [0, 0, 0, 0, 0, 0];
    for (const half of [0, 1]) {
      const color = colorOf(code, half);
      gains[color] = (gains[color] ?? 0) + position.board.gain(cellOf(code, half), color);
    }
    const best = bestGains(position);
    const helpsWeakest = (points: number, color: number): boolean =>
      points > 0 && score[color] === lowest(score);
    habits.placements++;
    if (best.some(helpsWeakest)) habits.weakestOpen++;
    if (best.some(helpsWeakest) && !gains.some(helpsWeakest)) habits.weakestPassed++;
    score.forEach((points, color) => {
      const gain = gains[color] ?? 0;
      habits.points += gain;
      if (position.rules === 'classic') habits.wasted += Math.max(0, points + gain - GOAL);
      if (points + (best[color] ?? 0) >= GOAL) this.#withinReach.add(color);
    });
  }

  finish(score: readonly number[]): Habits {
    const { habits } = this;
    habits.games++;
    score.forEach((points, color) => {
      habits.scores[color] = points;
      habits.weakest[color] = Number(points === lowest(score));
      if (points >= GOAL) habits.bonuses++;
      else if (this.#withinReach.has(color)) habits.bonusesMissed++;
    });
    return habits;
  }
}

/** By seat, the habits in one record. A seat that forfeited has none, nor has one that won by that. @throws InputError */
export function habitsIn(
  { options, seed, moves }: Record<string, unknown>,
  players: number,
  where: string,
): Habits[] {
  const damaged = (): InputError => new InputError(`${where} holds a game that can't be replayed.`);
  const rules = RULE_SETS.find((each) => isObject(options) && each === options.rules);
  if (!rules || typeof seed !== 'string' || !Array.isArray(moves) || !moves.every(isObject)) throw damaged();
  const position = Position.deal(rules, players, Random.fromSeed(seed));
  const observers = position.seats.map(() => new Observer());
  for (const move of moves as unknown as IngeniousMove[]) {
    observers[position.turn]?.see(position, move);
    if (applyMove(position, move)) throw damaged();
  }
  const isPlayedOut = position.seats.filter(({ forfeit }) => forfeit === undefined).length > 1;
  return position.seats.map(({ score, forfeit }, seat) =>
    isPlayedOut && forfeit === undefined ? (observers[seat] as Observer).finish(score) : noHabits(),
  );
}
