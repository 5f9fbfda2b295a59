import { printable } from '../common/errors.ts';
import { listWords } from '../words/format.ts';
import type { Player } from './players.ts';

/** `North wins!`, or who shares the win. */
export function winnerHeadline(players: readonly Player[], places: readonly number[]): string {
  const winners = players.filter((_, seat) => places[seat] === 1).map(({ name }) => name);
  return winners.length > 1 ? `A tie between ${listWords(winners)}.` : `${winners[0]} wins!`;
}

/** A board's name with the bots at the table, since a result against a weak one says nothing against a strong one. */
export function boardAgainst(board: string, players: readonly Player[]): string {
  const bots = players.flatMap(({ bot }) => bot ?? []).sort();
  const against = bots.length ? `, against ${printable(listWords(bots))}` : '';
  return board.endsWith(against) ? board : board + against;
}
