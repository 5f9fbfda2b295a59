import { nameAt } from '../../match/players.ts';
import { gainBetween } from './pieces.ts';
import type { Turn } from './scene-types.ts';
import type { IngeniousView } from './view.ts';
import type { IngeniousWords } from './words/en.ts';

/** What each seat has lately done, by seat. */
export function recentTurns({ recent = [], seats }: IngeniousView, words: IngeniousWords): Map<number, Turn> {
  const turns = new Map<number, Turn>();
  for (const seat of seats.keys()) {
    const events = recent.filter((event) => event.seat === seat);
    const placed = events.filter((event) => event.type === 'placed');
    const [first, last] = [placed[0], placed.at(-1)];
    if (!first || !last) continue;
    const gain = gainBetween(first.before, last.after);
    const swapped = events.some(({ type }) => type === 'swapped');
    turns.set(seat, {
      gain,
      swapped,
      text: words.events.turn(nameAt(seats, seat), gain, placed.length, swapped),
    });
  }
  return turns;
}
