import { nameAt } from '../../match/players.ts';
import type { IngeniousEvent } from './events.ts';
import { COLORS, GOAL, gainBetween } from './pieces.ts';
import type { IngeniousView } from './view.ts';
import type { IngeniousWords } from './words/en.ts';

export function narrate(event: IngeniousEvent, view: IngeniousView, { events }: IngeniousWords): string {
  const name = nameAt(view.seats, event.seat);
  if (event.type === 'forfeited') return events.forfeited(name, event.reason);
  if (event.type !== 'placed') return events[event.type](name);
  const { before, after, placement } = event;
  const reached = COLORS.filter((color) => before[color] < GOAL && after[color] >= GOAL);
  return events.placed(name, placement, gainBetween(before, after), reached);
}
