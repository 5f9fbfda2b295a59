import { nameAt } from '../../match/players.ts';
import { listWords } from '../../words/format.ts';
import { COLORS, GOAL, type Placement, type Score } from './pieces.ts';
import type { IngeniousTypes } from './types.ts';
import type { IngeniousView } from './view.ts';

/** In the form that line mode reads back: `red 4,0 blue 5,1`. */
export function describePlacement({ c0, d0, a0, c1, d1, a1 }: Placement): string {
  return `${c0} ${d0},${a0} ${c1} ${d1},${a1}`;
}

export function describeGain(gain: Score): string {
  return (
    listWords(COLORS.filter((color) => gain[color]).map((color) => `${gain[color]} ${color}`)) || 'nothing'
  );
}

export function gainBetween(before: Score, after: Score): Score {
  return Object.fromEntries(COLORS.map((color) => [color, after[color] - before[color]])) as Score;
}

export function narrate(event: IngeniousTypes['event'], view: IngeniousView): string {
  const name = nameAt(view.seats, event.seat);
  if (event.type === 'forfeited') return `${name} forfeits. ${event.reason}`;
  if (event.type !== 'placed')
    return event.type === 'swapped' ? `${name} swaps their hand.` : `${name} keeps their hand.`;
  const { before, after, placement } = event;
  const gain = gainBetween(before, after);
  const reached = COLORS.filter((color) => before[color] < GOAL && after[color] >= GOAL);
  const cheer = reached.length ? ` Ingenious! That makes ${GOAL} in ${listWords(reached)}.` : '';
  return `${name} places ${describePlacement(placement)} and scores ${describeGain(gain)}.${cheer}`;
}
