import type { Bot } from '@noggin/core';
import type { NimTypes } from './types.js';

/** Whoever leaves heaps whose sizes XOR to zero can always win. Where that can't be done, it takes one stone and waits. */
export const perfect: Bot<NimTypes> = {
  think({ heaps }) {
    const sum = heaps.reduce((a, b) => a ^ b);
    const heap = heaps.findIndex((stones) => (sum ? (stones ^ sum) < stones : stones > 0));
    const stones = heaps[heap] ?? 0;
    return { type: 'take', heap, count: sum ? stones - (stones ^ sum) : 1 };
  },
};
