import { nameAt } from '../../match/players.ts';
import { listWords, plural } from '../../words/format.ts';
import type { IngeniousEvent } from './events.ts';
import type { Score } from './pieces.ts';
import { describeGain, gainBetween } from './text.ts';
import type { IngeniousView } from './view.ts';

/** One seat's turn, with its bonus tiles and its swap. */
export interface Turn {
  readonly gain: Score;
  readonly swapped: boolean;
  /** The same as a sentence. */
  readonly text: string;
}

/** The events that a seat is shown as `recent`. */
export function eventsSince(events: readonly IngeniousEvent[], seat: number): IngeniousEvent[] {
  const ownLast = events.at(-1)?.seat === seat;
  return events.slice(events.findLastIndex((event) => (event.seat === seat) !== ownLast) + 1);
}

/** What each seat has lately done, by seat. */
export function recentTurns({ recent = [], seats }: IngeniousView): Map<number, Turn> {
  const turns = new Map<number, Turn>();
  for (const seat of seats.keys()) {
    const events = recent.filter((event) => event.seat === seat);
    const placed = events.filter((event) => event.type === 'placed');
    const [first, last] = [placed[0], placed.at(-1)];
    if (!first || !last) continue;
    const gain = gainBetween(first.before, last.after);
    const swapped = events.some(({ type }) => type === 'swapped');
    const tiles = placed.length > 1 ? ` with ${plural(placed.length, 'tile')}` : '';
    const deeds = [`scored ${describeGain(gain)}${tiles}`, ...(swapped ? ['swapped their hand'] : [])];
    turns.set(seat, { gain, swapped, text: `${nameAt(seats, seat)} ${listWords(deeds, 'and then')}.` });
  }
  return turns;
}
