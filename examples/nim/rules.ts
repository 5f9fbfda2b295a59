import { type CodedRules, Random } from '@noggin/core';
import type { NimTypes, Table } from './types.js';

const LARGEST_HEAP = 9;

export function isOver({ heaps }: Table): boolean {
  return heaps.every((stones) => stones === 0);
}

export function nameOf({ players }: Table, seat: number): string {
  return players[seat]?.name ?? '';
}

export const rules: CodedRules<NimTypes> = {
  setup({ players, heaps }, seed) {
    const random = Random.fromSeed(seed);
    return { players, heaps: Array.from({ length: heaps }, () => 1 + random.below(LARGEST_HEAP)), turn: 0 };
  },

  apply(table, { type, heap, count }) {
    if (isOver(table)) return { refused: { code: 'game-over' } };
    if (type !== 'take') return { refused: { code: 'unknown-move' } };
    const stones = Number.isInteger(heap) ? table.heaps[heap] : undefined;
    if (!stones) return { refused: { code: 'no-such-heap' } };
    if (!Number.isInteger(count) || count < 1 || count > stones)
      return { refused: { code: 'bad-count', stones } };
    const heaps = table.heaps.map((each, index) => (index === heap ? each - count : each));
    return {
      state: { ...table, heaps, turn: 1 - table.turn },
      events: [{ type: 'taken', seat: table.turn, heap, count }],
    };
  },

  view: (table) => table,

  turn: (table) => (isOver(table) ? undefined : table.turn),

  outcome(table) {
    if (!isOver(table)) return undefined;
    const winner = 1 - table.turn;
    return {
      board: `${table.heaps.length} heaps`,
      standings: table.players.map((_, seat) => ({ place: seat === winner ? 1 : 2 })),
      summary: { winner, name: nameOf(table, winner) },
    };
  },
};
