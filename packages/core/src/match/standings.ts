import { listWords } from '../common/words.ts';
import type { Player } from './players.ts';

/** `North wins!`, or who shares the win. */
export function winnerHeadline(players: readonly Player[], places: readonly number[]): string {
  const winners = players.filter((_, seat) => places[seat] === 1).map(({ name }) => name);
  return winners.length > 1 ? `A tie between ${listWords(winners)}.` : `${winners[0]} wins!`;
}
