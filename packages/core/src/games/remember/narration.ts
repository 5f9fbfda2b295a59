import { tileName } from './names.ts';
import type { RememberTypes, RememberView } from './types.ts';
import type { RememberWords } from './words/en.ts';

export function narrate(
  event: RememberTypes['event'],
  { grid, lives }: RememberView,
  { events }: RememberWords,
): string {
  switch (event.type) {
    case 'shown':
      return events.shown(event.sequence.map((tile) => tileName(tile, grid)));
    case 'listening':
      return events.listening;
    case 'tapped':
      return '';
    case 'cleared':
      return events.cleared(event.points, event.score);
    case 'missed':
      return events.missed(tileName(event.picked, grid), tileName(event.expected, grid), lives);
  }
}
