import type { Card } from '../card.ts';

/**
 * Plays alone with a perfect memory, and gives how many pairs it has after each turn. It takes a pair as soon as it
 * knows both cards, and otherwise turns the next new one. `cards` is the whole deal, in the order that it will be met.
 */
export function playPerfectly(cards: readonly Card[]): number[] {
  const unseen = cards.map(({ pair }) => pair);
  const seen = new Set<number>();
  const progress: number[] = [];
  let won = 0;
  for (let first = unseen.shift(); first !== undefined; first = unseen.shift()) {
    const second = seen.has(first) ? first : (unseen.shift() as number);
    if (second !== first) progress.push(won);
    // A second card whose twin is known makes a pair too, but only on a turn of its own.
    if (second === first || seen.has(second)) progress.push(++won);
    seen.add(first).add(second);
  }
  return progress;
}
