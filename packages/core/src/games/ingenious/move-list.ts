import { nameAt } from '../../match/players.ts';
import { gainBetween, NO_POINTS } from './pieces.ts';
import type { MoveRow } from './scene-types.ts';
import type { IngeniousView } from './view.ts';
import type { IngeniousWords } from './words/en.ts';

/** A hand that was kept is left out, since nothing came of it. */
export function moveList({ events = [], seats }: IngeniousView, { moveList }: IngeniousWords): MoveRow[] {
  return events.flatMap((event): MoveRow | [] => {
    if (event.type === 'kept') return [];
    const mover = { seat: event.seat, name: nameAt(seats, event.seat) };
    if (event.type !== 'placed')
      return { ...mover, placement: undefined, gain: NO_POINTS, text: moveList[event.type] };
    const gain = gainBetween(event.before, event.after);
    return { ...mover, placement: event.placement, gain, text: moveList.placed(gain) };
  });
}
