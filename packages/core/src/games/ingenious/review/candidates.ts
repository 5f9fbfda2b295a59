import { range } from '../../../common/values.ts';
import { cellOf, placementCode } from '../engine/codes.ts';
import { legalSpaces, waysToLay } from '../engine/placements.ts';
import type { Position, Seat } from '../engine/position.ts';
import { GOAL } from '../pieces.ts';
import { balancedWorth } from '../strategy/built-in.ts';
import { worthIn } from './trials.ts';

const CANDIDATES = 24;
/** So many may share a space, unless there are too few spaces to fill the list. */
const PER_SPACE = 2;

// In the units of `balancedWorth`, where a colour's first point is 1.
const BONUS_WORTH = 0.5;
/** What covering a cell counts for, as a share of its worth to the next player. */
const DENIAL_SHARE = 0.4;

const COLOR_CODES = range(0, 5);

interface Rated {
  readonly code: number;
  readonly value: number;
}

/** The seat that plays after the one in turn. */
export function nextRival({ seats, turn }: Position): number {
  const later = range(1, seats.length - 1).map((step) => (turn + step) % seats.length);
  return later.find((seat) => seats[seat]?.forfeit === undefined) ?? turn;
}

/** What some more points in a colour are worth to a seat. */
export function worthOfGain({ rules }: Position, { score }: Seat, color: number, points: number): number {
  const before = score[color] ?? 0;
  return balancedWorth[rules](before + points) - balancedWorth[rules](before);
}

function highestFirst(rated: Rated[], count: number): Rated[] {
  return rated.sort((a, b) => b.value - a.value || a.code - b.code).slice(0, count);
}

/** The placements that look best at a glance, for what they score and what they deny, spread over several spaces. */
export function shortlist(position: Position): number[] {
  const { board, player, seats } = position;
  const rival = seats[nextRival(position)] as Seat;
  const worth = worthIn(position);
  const own = (color: number, points: number): number => {
    const before = player.score[color] ?? 0;
    const bonus = before < GOAL && before + points >= GOAL ? BONUS_WORTH : 0;
    return worth(before + points) - worth(before) + bonus;
  };
  const denial = (cell: number): number =>
    board.nearby[cell]
      ? Math.max(...COLOR_CODES.map((color) => worthOfGain(position, rival, color, board.gain(cell, color))))
      : 0;
  const ways = waysToLay(player.hand);
  const spaces = legalSpaces(position);
  const perSpace = Math.max(PER_SPACE, Math.ceil(CANDIDATES / spaces.length));

  const rated = spaces.flatMap((space) => {
    const [a, b] = [cellOf(space, 0), cellOf(space, 1)];
    const denied = DENIAL_SHARE * (denial(a) + denial(b));
    const onSpace = ways.map((way) => {
      const [first, second] = [way >> 3, way & 7];
      const scored =
        first === second
          ? own(first, board.gain(a, first) + board.gain(b, first))
          : own(first, board.gain(a, first)) + own(second, board.gain(b, second));
      return { code: placementCode(a, first, b, second), value: scored + denied };
    });
    return highestFirst(onSpace, perSpace);
  });
  return highestFirst(rated, CANDIDATES).map(({ code }) => code);
}
