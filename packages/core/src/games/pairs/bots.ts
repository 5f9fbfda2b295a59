import type { Random } from '../../common/random.ts';
import type { Bot } from '../../definition/bots.ts';
import { faceDownCards } from './table.ts';
import { bestNewCards } from './tactics.ts';
import type { PairsTypes, PairsView } from './types.ts';

/** How many of the latest flips each bot remembers. */
export const MEMORY: ReadonlyMap<string, number> = new Map([
  ['forgetful', 4],
  ['sharp', 14],
  ['perfect', Infinity],
  ['master', Infinity],
]);

/** Weakest first. */
export const BOTS: readonly string[] = [...MEMORY.keys()];

/** Whether the last whole turn showed two unlike cards that had both been seen before. */
function followsPass({ shown, open }: PairsView): boolean {
  const end = shown.length - open.length;
  const [first, second] = shown.slice(end - 2, end);
  const earlier = shown.slice(0, end - 2).map(({ index }) => index);
  if (!first || !second || first.face === second.face) return false;
  return earlier.includes(first.index) && earlier.includes(second.index);
}

/** Whether `master`, which knows of no pair to take, does best to turn a card that it knows. */
function holdsBack(view: PairsView, known: number): boolean {
  const { cards, piles, turn, open, shown } = view;
  // Alone, there is nobody to keep a card from.
  if (piles.length === 1) return false;
  const [first] = open;
  // A known first card has begun a pass.
  if (first && shown.filter(({ index }) => index === first.index).length > 1) return true;
  const [a = 0, b = 0] = piles.map((pile) => pile.length / 2);
  const lead = turn === 0 ? a - b : b - a;
  const newCards = bestNewCards(piles.length, {
    pairs: (cards - piles.flat().length) / 2,
    known,
    lead: piles.length === 2 ? lead : 0,
    mayPass: !first && !followsPass(view),
  });
  return newCards <= open.length;
}

function chooseCard(view: PairsView, name: string, memory: number, random: Random): number {
  const hidden = faceDownCards(view);
  const known = view.shown.slice(-memory).filter(({ index }) => hidden.includes(index));
  const [first] = view.open;
  const wanted = known.find((card) =>
    first
      ? card.face === first.face
      : known.some((other) => other.face === card.face && other.index !== card.index),
  );
  if (wanted) return wanted.index;
  const seen = hidden.filter((card) => known.some(({ index }) => index === card));
  const unknown = hidden.filter((card) => !seen.includes(card));
  return random.pick(name === 'master' && seen.length > 0 && holdsBack(view, seen.length) ? seen : unknown);
}

export function bot(name: string): Bot<PairsTypes> | undefined {
  const memory = MEMORY.get(name);
  return memory
    ? { think: (view, random) => ({ type: 'flip', card: chooseCard(view, name, memory, random) }) }
    : undefined;
}
