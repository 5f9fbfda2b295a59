import { byCount, listWords, plural } from '../../../words/en-grammar.ts';

/** A longer list of turns is only counted. */
const MOST_LISTED = 12;

export interface TurnName {
  readonly number: number;
  readonly player: string;
}

/** A card's name, and its number on the table. A page's own deck may call a card anything, so a name gets no article. */
export interface Place {
  readonly label: string;
  readonly number: number;
}

function onTurns(numbers: readonly number[]): string {
  return `on ${byCount(numbers.length, 'turn', 'turns')} ${listWords(numbers)}`;
}

export const enReview = {
  position: (number: number, last: number): string => `Turn ${number} of ${last}`,

  captions: {
    start: (cards: number): string => `${cards} cards lie face down.`,
    begun: (player: string, card: string): string => `${player} turns ${card}.`,
    unlike: (player: string, first: string, second: string): string =>
      `${player} turns ${first} and ${second}. No pair.`,
    matched: (player: string, card: string): string => `${player} turns ${card} and its twin. A pair!`,
    better: (card: string): string => `Here lay ${card} and its twin.`,
  },

  turns: {
    missedPair: ({ number, player }: TurnName, one: Place, other: Place): string =>
      `Turn ${number}: ${player} missed ${one.label} and its twin, both seen before, at cards ${listWords([one.number, other.number].sort((a, b) => a - b))}.`,
    missedTwin: ({ number, player }: TurnName, card: Place, twin: Place, seenOn: number): string =>
      `Turn ${number}: ${player} turned ${card.label} at card ${card.number} and missed its twin at card ${twin.number}, seen on turn ${seenOn}.`,
    remembered: ({ number, player }: TurnName, { label }: Place, seenOn: number): string =>
      `Turn ${number}: ${player} went back to ${label}, seen on turn ${seenOn}, and won the pair.`,
    lucky: ({ number, player }: TurnName, { label }: Place, odds: number): string =>
      `Turn ${number}: ${player} found the twin of ${label} unseen, a chance of 1 in ${odds}.`,
    lastPair: ({ number, player }: TurnName, { label }: Place): string =>
      `Turn ${number}: ${player} found the twin of ${label} under the last unseen card.`,
    twoNew: ({ number, player }: TurnName, one: Place, other: Place): string =>
      `Turn ${number}: ${player} saw two new cards, ${one.label} and ${other.label}.`,
    safe: ({ number, player }: TurnName): string =>
      `Turn ${number}: ${player} knew of no pair, and turned a card that had been seen before.`,
    secondLook: ({ number, player }: TurnName, { label }: Place): string =>
      `Turn ${number}: ${player} looked at ${label} again, where a new card would have shown more.`,
  },

  summary: {
    noTurns: 'No turn has been played.',
    misses(player: string, turns: readonly number[]): string {
      if (!turns.length) return `${player} never missed a known pair.`;
      return turns.length > MOST_LISTED
        ? `${player} missed a known pair on ${turns.length} turns.`
        : `${player} missed a known pair ${onTurns(turns)}.`;
    },
    turns: (turns: number, perfect: number): string =>
      `The table was cleared in ${turns} turns. Meeting the cards in the same order, a perfect memory needs ${perfect}.`,
    luckier: 'Luck can beat even that, and here it did!',
    turnsSoFar: (turns: number): string => `The game has lasted ${plural(turns, 'turn')} so far.`,
  },

  chart: {
    title: 'Pairs after each turn',
    perfect: 'Perfect memory',
    pairsWon: (player: string, turns: readonly number[]): string =>
      turns.length ? `${player} won a pair ${onTurns(turns)}.` : `${player} won no pair.`,
  },

  labels: {
    missed: ({ number, player }: TurnName, card: string): string =>
      `Turn ${number}: ${player} missed ${card}`,
    recalled: ({ number, player }: TurnName, card: string): string =>
      `Turn ${number}: ${player} remembered ${card}`,
  },
};
