import { append, toArray } from '../../common/linked-list.ts';
import { Random } from '../../common/random.ts';
import { placesOf, range } from '../../common/values.ts';
import type { Applied, CodedRules } from '../../definition/rules.ts';
import { botsKey, winnersOf } from '../../match/standings.ts';
import type { Card } from './card.ts';
import { FACES } from './faces.ts';
import { isCleared, isFaceDown, isMiss } from './table.ts';
import type { PairsState, PairsTypes } from './types.ts';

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

export const rules: CodedRules<PairsTypes> = {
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
      return isMiss(table) ? close(state) : { refused: { code: 'nothing-to-close' } };
    if (move.type !== 'flip') return { refused: { code: 'unknown-move' } };
    if (!isFaceDown(table, move.card)) return { refused: { code: 'not-face-down', card: move.card } };
    if (!isMiss(table)) return flip(state, move.card);
    // A pick during the delay ends it. With others at the table it may come from the wrong hand, so it turns nothing.
    const closed = close(state);
    if (table.players.length > 1) return closed;
    const flipped = flip(closed.state, move.card);
    return { state: flipped.state, events: [...closed.events, ...flipped.events] };
  },

  view: ({ table, shown }) => ({ ...table, shown: toArray(shown) }),

  turn: ({ table }) => (isMiss(table) || isCleared(table) ? undefined : table.turn),

  // Whoever turned two unlike cards may close them early. Those of a bot are anyone's to close.
  movers({ table }) {
    if (isCleared(table)) return [];
    return isMiss(table) && table.players[table.turn]?.bot ? [...table.players.keys()] : [table.turn];
  },

  timed: ({ table, delay }) =>
    isMiss(table) && delay ? { afterMs: delay, move: { type: 'close' } } : undefined,

  outcome({ table }, elapsedMs) {
    if (!isCleared(table)) return undefined;
    const { cards, piles, players, turns } = table;
    const alone = players.length === 1;
    const pairs = piles.map((pile) => pile.length / 2);
    const orders = alone ? [[turns, elapsedMs]] : pairs.map((count) => [0 - count]);
    const places = placesOf(orders);
    return {
      board: alone ? `${cards} cards, alone` : `${cards} cards, ${players.length} players${botsKey(players)}`,
      standings: orders.map((order, seat) => ({ place: places[seat] ?? 1, order })),
      summary: { pairs, turns, elapsedMs, winners: winnersOf(players, places) },
    };
  },
};
