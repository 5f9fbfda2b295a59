import type { Ending } from '../../definition/rules.ts';
import type { Player } from '../../definition/types.ts';
import { nameAt } from '../../match/players.ts';
import { botsKey, winnersOf } from '../../match/standings.ts';
import { type Position, rankingOrder, type Seat } from './engine/position.ts';
import { COLORS, type Color } from './pieces.ts';

export interface Track {
  readonly color: Color;
  readonly points: number;
}

/** The first track, from the weakest up, on which the winner beats the runner-up. */
interface Decider {
  /** From 1. */
  readonly rank: number;
  readonly winner: Track & { readonly name: string };
  readonly loser: Track & { readonly name: string };
}

export interface Summary {
  readonly winners: readonly string[];
  /** By seat, with the tracks from the weakest up. */
  readonly seats: readonly { readonly tracks: readonly Track[]; readonly forfeit?: string | undefined }[];
  /** There is none where forfeits left only one player. */
  readonly decider?: Decider | 'level' | undefined;
}

function weakestFirst({ score }: Seat): Track[] {
  return COLORS.map((color, index) => ({ color, points: score[index] ?? 0 })).sort(
    (a, b) => a.points - b.points,
  );
}

function deciderOf(
  seats: Summary['seats'],
  players: readonly Player[],
  places: readonly number[],
): Summary['decider'] {
  const [best, next] = seats
    .flatMap(({ tracks, forfeit }, seat) => (forfeit === undefined ? { seat, tracks } : []))
    .sort((a, b) => (places[a.seat] ?? 0) - (places[b.seat] ?? 0));
  if (!best || !next) return undefined;
  const index = best.tracks.findIndex(({ points }, each) => points !== next.tracks[each]?.points);
  if (index < 0) return 'level';
  const named = ({ seat, tracks }: typeof best): Decider['winner'] => ({
    ...(tracks[index] as Track),
    name: nameAt(players, seat),
  });
  return { rank: index + 1, winner: named(best), loser: named(next) };
}

export function endingOf(position: Position, players: readonly Player[]): Ending<Summary> {
  const places = position.places();
  const seats = position.seats.map((seat) => ({ tracks: weakestFirst(seat), forfeit: seat.forfeit }));
  return {
    board: `${position.rules}, ${players.length} players${botsKey(players)}`,
    standings: position.seats.map(({ score, forfeit }, seat) => ({
      place: places[seat] ?? 1,
      ...(forfeit === undefined && { order: rankingOrder(score) }),
    })),
    summary: { winners: winnersOf(players, places), seats, decider: deciderOf(seats, players, places) },
  };
}
