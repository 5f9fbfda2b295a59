import { expect, it } from 'vitest';
import { CATALOG } from './catalog.ts';

it.each(Object.entries(CATALOG))('lists %s under its own id, with a dialogue for line mode', (id, game) => {
  expect([game.id, typeof game.dialogue?.parse]).toEqual([id, 'function']);
});
