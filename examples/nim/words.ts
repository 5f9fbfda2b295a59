import type { GameWords } from '@noggin/core';
import type { NimTypes } from './types.js';

const plurals = new Intl.PluralRules('en');

function stones(count: number): string {
  return plurals.select(count) === 'one' ? '1 stone' : `${count} stones`;
}

/** What the engine needs. A code without a sentence is a type error. */
const game: GameWords<NimTypes> = {
  title: 'Nim',
  tagline: 'Take the last stone.',
  help: ['In turn, take any number of stones from one heap. Whoever takes the last stone wins.'],
  refusals: {
    'no-such-heap': () => 'Choose a heap that has stones.',
    'bad-count': (reason) => `That heap has ${stones(reason.stones)}.`,
  },
  headline: ({ name }) => `${name} wins!`,
  standing: ({ winner }, seat) => (seat === winner ? 'won' : 'lost'),
};

export const words = {
  ...game,
  heaps: 'Heaps',
  allowedHeaps: 'a whole number from 2 to 5',
  chooseHeap: 'choose a heap',
  takeStones: 'take that many',
  turn: (name: string): string => `${name}, take some stones.`,
  over: 'No stones are left.',
  taken: (name: string, count: number, heap: number): string =>
    `${name} takes ${stones(count)} from heap ${heap}.`,
};
