import { quote } from '../../common/errors.ts';
import { append, toArray } from '../../common/linked-list.ts';
import { Random } from '../../common/random.ts';
import { placesOf, range } from '../../common/values.ts';
import { type Applied, type Outcome, type Rules, unknownMove } from '../../definition/game.ts';
import { boardAgainst, winnerHeadline } from '../../match/standings.ts';
import { formatClock, plural } from '../../words/format.ts';
import { FACES } from './faces.ts';
import { isCleared, isFaceDown, isMiss } from './table.ts';
import type { Card, PairsState, PairsTypes, Table } from './types.ts';

export const USUAL_DELAY_MS = 1200;

function close(state: PairsState): Applied<PairsTypes> {
  const { table } = state;
  const turn = (table.turn + 1) % table.players.length;
  return {
    state: { ...state, table: { ...table, open: [], turn } },
    events: [{ type: 'closed', cards: table.open, seat: turn }],
  };
}

function flip(state: PairsState, index: number): Applied<PairsTypes> {
  const seat = state.table.turn;
  const card = { ...(state.deal[index] as Card), index };
  const cards = [...state.table.open, card];
  const flipped = { type: 'flipped', card, seat } as const;
  const table = { ...state.table, open: cards };
  const shown = append(state.shown, card);
  if (cards.length === 1) return { state: { ...state, table, shown }, events: [flipped] };
  const matched = cards[0]?.face === card.face;
  const won = {
    open: [],
    piles: table.piles.map((pile, owner) => (owner === seat ? [...pile, ...cards] : pile)),
  };
  return {
    state: { ...state, shown, table: { ...table, turns: table.turns + 1, ...(matched ? won : {}) } },
    events: [flipped, { type: matched ? 'matched' : 'missed', cards, seat }],
  };
}

function soloOutcome({ cards, turns }: Table, elapsedMs: number): Outcome {
  return {
    headline: `All ${cards / 2} pairs in ${turns} turns!`,
    board: `${cards} cards, alone`,
    standings: [{ place: 1, text: `${turns} turns, ${formatClock(elapsedMs)}`, order: [turns, elapsedMs] }],
  };
}

function sharedOutcome({ cards, piles, players }: Table): Outcome {
  const orders = piles.map((pile) => [0 - pile.length / 2]);
  const places = placesOf(orders);
  return {
    headline: winnerHeadline(players, places),
    board: boardAgainst(`${cards} cards, ${players.length} players`, players),
    standings: piles.map((pile, seat) => ({
      place: places[seat] ?? 1,
      text: plural(pile.length / 2, 'pair'),
      order: orders[seat],
    })),
  };
}

export const rules: Rules<PairsTypes> = {
  setup({ cards, delay, players }, seed) {
    const random = Random.fromSeed(seed);
    const faces = random.shuffled(range(0, FACES.length - 1)).slice(0, cards / 2);
    const deal = random.shuffled(
      faces.flatMap((face, pair) => [false, true].map((twin) => ({ face, pair, twin }))),
    );
    return {
      // Among bots alone there is no hand to close the cards.
      delay: delay || (players.every(({ bot }) => bot) ? USUAL_DELAY_MS : 0),
      deal,
      table: { players, cards, turn: 0, turns: 0, open: [], piles: players.map(() => []) },
      shown: undefined,
    };
  },

  apply(state, move) {
    const { table } = state;
    if (move.type === 'close')
      return isMiss(table) ? close(state) : { refused: 'There are no two cards to turn back.' };
    if (move.type !== 'flip') return unknownMove();
    if (!isFaceDown(table, move.card))
      return { refused: `No card lies face down at index ${quote(move.card)}.` };
    if (!isMiss(table)) return flip(state, move.card);
    // A pick during the delay ends it. With others at the table it may come from the wrong hand, so it turns nothing.
    const closed = close(state);
    if (table.players.length > 1) return closed;
    const flipped = flip(closed.state, move.card);
    return { state: flipped.state, events: [...closed.events, ...flipped.events] };
  },

  view: ({ table, shown }) => ({ ...table, shown: toArray(shown) }),

  turn: ({ table }) => (isMiss(table) || isCleared(table) ? undefined : table.turn),

  timed: ({ table, delay }) =>
    isMiss(table) && delay ? { afterMs: delay, move: { type: 'close' } } : undefined,

  outcome({ table }, elapsedMs) {
    if (!isCleared(table)) return undefined;
    return table.players.length === 1 ? soloOutcome(table, elapsedMs) : sharedOutcome(table);
  },
};
