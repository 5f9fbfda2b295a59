import type { Card } from './card.ts';

export interface Picture extends Card {
  readonly label: string;
}

export interface TableCard {
  readonly state: 'down' | 'up' | 'won';
  /** From 0, back up, to 1, face up. */
  readonly turned: number;
  /** Only while the face is open or still in sight. */
  readonly picture: Picture | undefined;
  /** A won card on its way to a pile: from 0, on the table, to 1, arrived. */
  readonly flight: { readonly seat: number; readonly progress: number } | undefined;
  /** In a replay, the number by which the review names this card. */
  readonly number?: number;
}

export interface Pile {
  readonly name: string;
  readonly active: boolean;
  /** One for each pair that has arrived. */
  readonly pictures: readonly Picture[];
}

export interface PairsScene {
  readonly status: string;
  readonly cards: readonly TableCard[];
  /** In a replay it is -1. */
  readonly cursor: number;
  /** The first of a card's two keys, as a capital, while its digit is awaited. */
  readonly letter?: string | undefined;
  readonly piles: readonly Pile[];
  readonly turns: number;
  /** Two unlike cards lie open, and can be closed. */
  readonly missed: boolean;
}
