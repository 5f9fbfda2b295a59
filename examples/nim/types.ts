import type { DefinitionTypes, Options, Player } from '@noggin/core';

/** Nim has no secrets, so its state is also every seat's view. */
export interface Table {
  readonly players: readonly Player[];
  /** How many stones each heap has. */
  readonly heaps: readonly number[];
  readonly turn: number;
}

export interface NimTypes extends DefinitionTypes {
  options: Options & { readonly heaps: number };
  state: Table;
  view: Table;
  move: { readonly type: 'take'; readonly heap: number; readonly count: number };
  event: { readonly type: 'taken'; readonly seat: number; readonly heap: number; readonly count: number };
  reason: { readonly code: 'no-such-heap' } | { readonly code: 'bad-count'; readonly stones: number };
  summary: { readonly winner: number; readonly name: string };
  controls: { readonly cursor: number };
  intent:
    | { readonly type: 'point'; readonly index: number }
    | { readonly type: 'take'; readonly count: number };
  scene: { readonly status: string; readonly heaps: readonly number[]; readonly cursor: number };
}
