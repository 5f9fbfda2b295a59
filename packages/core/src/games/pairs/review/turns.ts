// A game as turns of two cards, each with what a perfect memory knew at the time. All players see every card.
import { memoize } from '../../../common/values.ts';
import type { PlayedGame } from '../../../definition/review.ts';
import type { PairsTypes, Sighting } from '../types.ts';

/** A card that has been face up, and on which turn it last was. */
export interface Known extends Sighting {
  readonly turn: number;
}

export interface Flip {
  readonly move: number;
  readonly card: Sighting;
  /** The card had been face up before. */
  readonly seen: boolean;
  /** How many cards had never been face up, before this flip. */
  readonly unseen: number;
}

export interface Turn {
  /** From 1, counting every player's. */
  readonly number: number;
  readonly seat: number;
  readonly first: Flip;
  /** None if the record ends in the middle of the turn. */
  readonly second?: Flip;
  readonly matched: boolean;
  /** The first card's twin, if it had been seen. */
  readonly twin: Known | undefined;
  /** A pair on the table whose two cards had both been seen before the turn. */
  readonly knownPair: readonly [Known, Known] | undefined;
}

/** The cards on the table that have been face up. */
class Memory {
  readonly #cards = new Map<number, Known>();
  #unseen: number;

  constructor(cards: number) {
    this.#unseen = cards;
  }

  see(card: Sighting, move: number, turn: number): Flip {
    const flip = { move, card, seen: this.#cards.has(card.index), unseen: this.#unseen };
    if (!flip.seen) this.#unseen--;
    this.#cards.set(card.index, { ...card, turn });
    return flip;
  }

  remove(cards: readonly Sighting[]): void {
    for (const { index } of cards) this.#cards.delete(index);
  }

  twinOf({ pair, index }: Sighting): Known | undefined {
    return [...this.#cards.values()].find((card) => card.pair === pair && card.index !== index);
  }

  /** The pair that has been known for longest. */
  get pair(): [Known, Known] | undefined {
    const halves = new Map<number, Known>();
    for (const card of this.#cards.values()) {
      const twin = halves.get(card.pair);
      if (twin) return [twin, card];
      halves.set(card.pair, card);
    }
    return undefined;
  }
}

export const turnsOf: (game: PlayedGame<PairsTypes>) => readonly Turn[] = /* @__PURE__ */ memoize(
  ({ options, steps }) => {
    const memory = new Memory(options.cards);
    const turns: Turn[] = [];
    let begun: Turn | undefined;
    steps.forEach(({ events }, move) => {
      const flipped = events.find((event) => event.type === 'flipped');
      if (!flipped) return;
      const { card, seat } = flipped;
      const number = turns.length + 1;
      if (!begun) {
        const known = { twin: memory.twinOf(card), knownPair: memory.pair };
        begun = { number, seat, ...known, first: memory.see(card, move, number), matched: false };
        return;
      }
      const matched = card.pair === begun.first.card.pair;
      turns.push({ ...begun, second: memory.see(card, move, number), matched });
      if (matched) memory.remove([begun.first.card, card]);
      begun = undefined;
    });
    return begun ? [...turns, begun] : turns;
  },
);

/** The move with which a turn ends. */
export function lastMoveOf({ first, second = first }: Turn): number {
  return second.move;
}

export function cardsOf({ first, second }: Turn): Sighting[] {
  return second ? [first.card, second.card] : [first.card];
}

/** A turn that wins a pair misses nothing, since its player goes again. */
function failed({ second, matched }: Turn): boolean {
  return second !== undefined && !matched;
}

/** The twin of the first card, if it had been seen and was not turned. */
export function missedTwin(turn: Turn): Known | undefined {
  return failed(turn) ? turn.twin : undefined;
}

/** A known pair that the turn left lying. To begin one and not find its twin is a missed twin instead. */
export function missedPair(turn: Turn): Turn['knownPair'] {
  return failed(turn) && !(turn.first.seen && turn.twin) ? turn.knownPair : undefined;
}

/** The cards that a turn could have known to take. */
export function missedCards(turn: Turn): Known[] {
  const twin = missedTwin(turn);
  return [...(missedPair(turn) ?? []), ...(twin ? [twin] : [])];
}
