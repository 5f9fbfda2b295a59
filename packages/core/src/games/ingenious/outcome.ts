import type { Outcome, Standing } from '../../definition/game.ts';
import { nameAt, type Player } from '../../match/players.ts';
import { boardAgainst, winnerHeadline } from '../../match/standings.ts';
import { ordinal } from '../../words/format.ts';
import { type Position, rankingOrder, type Seat } from './engine/position.ts';
import { COLORS } from './pieces.ts';

/** A seat's colours from the weakest up, each as `red 8`. */
function weakestFirst({ score }: Seat): { points: number; text: string }[] {
  return score
    .map((points, color) => ({ points, text: `${COLORS[color]} ${points}` }))
    .sort((a, b) => a.points - b.points);
}

function standing(seat: Seat, place: number): Standing {
  if (seat.forfeit !== undefined) return { place, text: `forfeit. ${seat.forfeit}` };
  return {
    place,
    text: weakestFirst(seat)
      .map(({ text }) => text)
      .join(', '),
    order: rankingOrder(seat.score),
  };
}

/** The colour in which the winner first beats the runner-up. */
function decider(
  { seats }: Position,
  players: readonly Player[],
  places: readonly number[],
): string | undefined {
  const [best, next] = seats
    .flatMap((seat, index) => (seat.forfeit === undefined ? { index, colors: weakestFirst(seat) } : []))
    .sort((a, b) => (places[a.index] ?? 0) - (places[b.index] ?? 0));
  if (!best || !next) return undefined;
  const rank = best.colors.findIndex(({ points }, each) => points !== next.colors[each]?.points);
  if (rank < 0) return 'All six colours are level.';
  const [won, lost] = [best, next].map(
    ({ index, colors }) => `${nameAt(players, index)}'s ${colors[rank]?.text}`,
  );
  const which = rank ? `Level on the weakest, so the ${ordinal(rank + 1)} weakest` : 'The weakest colour';
  return `${which} decides: ${won} beats ${lost}.`;
}

export function outcomeOf(position: Position, players: readonly Player[]): Outcome {
  const places = position.places();
  return {
    headline: winnerHeadline(players, places),
    detail: decider(position, players, places),
    board: boardAgainst(`${position.rules}, ${players.length} players`, players),
    standings: position.seats.map((seat, index) => standing(seat, places[index] ?? 1)),
  };
}
