import { listWords, plural } from '../../../words/en-grammar.ts';
import { type Color, GOAL } from '../pieces.ts';

/** A chance is shown as none or as certain only when it is. */
function percent(chance: number): string {
  const rounded = Math.round(100 * chance);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

function leaves(color: Color, left: number, instead: number): string {
  return left ? `the best cell for ${color} scores ${left}, not ${instead}` : `no cell scores ${color}`;
}

/** A mistake, without its reason. */
export interface Slip {
  readonly move: number;
  readonly name: string;
  readonly cost: number;
}

function verdict({ move, name, cost }: Slip): string {
  return `Move ${move} cost ${name} ${percent(cost)} in chance of winning.`;
}

export const review = {
  percent,

  betterPlacement: (slip: Slip, placement: string): string => `${verdict(slip)} Better was ${placement}.`,
  betterToSwap: (slip: Slip): string => `${verdict(slip)} It was better to swap.`,
  betterToKeep: (slip: Slip): string => `${verdict(slip)} It was better to keep the hand.`,
  highlight: ({ move, name, cost }: Slip): string => `Move ${move}: ${name} lost ${percent(cost)}`,

  shown: {
    place: (name: string): string => `A better move for ${name}.`,
    swap: (name: string): string => `${name} would have done better to swap this hand.`,
    keep: (name: string): string => `${name} would have done better to keep this hand.`,
  },

  reasons: {
    wins: 'That wins the game at once.',
    playsOn: 'That keeps the game going, where the move played ends it in defeat.',
    bonus: (color: Color): string => `That reaches ${GOAL} in ${color}, for a bonus tile.`,
    raisesWeakest: (color: Color, gain: number, instead: number): string =>
      `That raises the weakest colour, ${color}, by ${gain}${instead ? `, not ${instead}` : ''}.`,
    raises: (color: Color, from: number, gain: number, instead: number): string =>
      `That takes ${color} from ${from} to ${from + gain}${instead ? `, not ${from + instead}` : ''}.`,
    deniesWeakest: (rival: string, color: Color, left: number, instead: number): string =>
      `That denies ${rival} a line in their weakest colour: ${leaves(color, left, instead)}.`,
    denies: (rival: string, color: Color, left: number, instead: number): string =>
      `That leaves ${rival} less: ${leaves(color, left, instead)}.`,
    closes: (rival: string, color: Color, left: number, instead: number): string =>
      `That leaves ${rival} less room in ${color}: ${plural(left, 'cell')} to score from, not ${instead}.`,
    prepares: (color: Color, left: number, instead: number): string =>
      `That leaves more for a tile still in hand: ${leaves(color, left, instead)}.`,
    keepsTile: (color: Color): string => `That keeps the hand's only ${color} tile for later.`,
    swap: (weakest: readonly Color[]): string =>
      `The hand had no ${listWords(weakest, 'or')}, where the score was weakest.`,
    keep: (color: Color, points: number): string =>
      `The hand had ${color}, and a cell was worth ${points} in it.`,
    didBetter: 'That did better in trial games, although no one line explains why.',
  },

  chart: {
    title: 'Chance of winning',
    course: (name: string, first: number, low: number, high: number, last: number): string =>
      `${name}'s chance began at ${percent(first)}, ranged from ${percent(low)} to ${percent(high)}, and ended at ${percent(last)}.`,
  },

  summary: {
    noMoves: 'No move has been made.',
    ledThroughout: (name: string): string => `${name} was the favourite after every move.`,
    ledFrom: (name: string, move: number): string => `${name} was the favourite from move ${move} on.`,
    forfeited: (name: string, move: number): string => `${name} forfeited at move ${move}.`,
    decidedLast: 'The last move decided the game.',
    cameBack: (name: string, chance: number, move: number): string =>
      `${name} came back from a chance of ${percent(chance)} after move ${move}.`,
    flawless: (name: string): string => `No better move was found for ${name}.`,
    accuracy: (name: string, sound: number, moves: number, loss: number): string =>
      `${name}: ${sound} of ${plural(moves, 'move')} sound. The average move cost ${(100 * loss).toFixed(1)}%.`,
  },
};

export type ReviewWords = typeof review;
