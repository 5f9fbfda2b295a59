import type { Random } from '../../common/random.ts';
import type { Bot } from '../../definition/bots.ts';
import { faceDownCards } from './table.ts';
import type { PairsTypes, PairsView } from './types.ts';

/** How many of the latest flips each bot remembers. */
export const MEMORY: ReadonlyMap<string, number> = new Map([
  ['forgetful', 4],
  ['sharp', 14],
  ['perfect', Infinity],
]);

/** Weakest first. */
export const BOTS: readonly string[] = [...MEMORY.keys()];

function chooseCard(view: PairsView, memory: number, random: Random): number {
  const hidden = faceDownCards(view);
  const known = view.shown.slice(-memory).filter(({ index }) => hidden.includes(index));
  const [first] = view.open;
  const wanted = known.find((card) =>
    first
      ? card.face === first.face
      : known.some((other) => other.face === card.face && other.index !== card.index),
  );
  const unknown = hidden.filter((card) => !known.some(({ index }) => index === card));
  return wanted?.index ?? random.pick(unknown);
}

export function bot(name: string): Bot<PairsTypes> | undefined {
  const memory = MEMORY.get(name);
  return memory
    ? { think: (view, random) => ({ type: 'flip', card: chooseCard(view, memory, random) }) }
    : undefined;
}
