import { nameAt } from '../../match/players.ts';
import type { PairsTypes, PairsView } from './types.ts';
import type { PairsWords } from './words/en.ts';

export function narrate(event: PairsTypes['event'], view: PairsView, { events, card }: PairsWords): string {
  const name = nameAt(view.players, event.seat);
  switch (event.type) {
    case 'flipped':
      return events.flipped(name, event.card.index + 1, card(event.card));
    case 'matched':
      return events.matched(name, (view.piles[event.seat]?.length ?? 0) / 2);
    case 'missed':
      return events.missed;
    case 'closed':
      return view.players.length > 1 ? events.passed(name) : events.closed;
  }
}
