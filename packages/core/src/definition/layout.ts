export interface Spot {
  readonly column: number;
  readonly row: number;
}

/** Where an app draws each card, tile or cell, so that arrow keys move as the player sees them. */
export type Layout = readonly Spot[];

const ARROWS: Readonly<Record<string, readonly [along: keyof Spot, across: keyof Spot, step: number]>> = {
  ArrowLeft: ['column', 'row', -1],
  ArrowRight: ['column', 'row', 1],
  ArrowUp: ['row', 'column', -1],
  ArrowDown: ['row', 'column', 1],
};

/** `count` spots, filling rows of `columns` from the top left. */
export function gridLayout(count: number, columns: number): Layout {
  return Array.from({ length: count }, (_, index) => ({
    column: index % columns,
    row: Math.floor(index / columns),
  }));
}

/**
 * Where an arrow key leads: to the nearest spot of the next row or column, so that the cursor slides along
 * a ragged edge. `undefined` for any other key.
 */
export function moveByArrow(layout: Layout, from: number, key: string): number | undefined {
  const start = layout[from];
  if (!start || !key.startsWith('Arrow') || !ARROWS[key]) return undefined;
  const [along, across, step] = ARROWS[key];
  let nearest = from;
  let least = Infinity;
  layout.forEach((spot, index) => {
    const distance = Math.abs(spot[across] - start[across]);
    if (spot[along] === start[along] + step && distance < least) [nearest, least] = [index, distance];
  });
  return nearest;
}

/** The intents of a game in which a cursor moves over things to pick. */
export type PointerIntent =
  { readonly type: 'point'; readonly index: number } | { readonly type: 'pick'; readonly index: number };

/** Arrows point; Enter and Space pick. */
export function readPointerKey(key: string, cursor: number, layout: Layout): PointerIntent | undefined {
  if (key === 'Enter' || key === ' ') return { type: 'pick', index: cursor };
  const index = moveByArrow(layout, cursor, key);
  return index === undefined ? undefined : { type: 'point', index };
}
