import { expect, it } from 'vitest';
import { pageNames } from './page-names.ts';

it('gives each entrant a plain path of its own, whatever its rank', () => {
  const names = ['Ann', 'ann', '../../x', '<>', '?!', 'Äiti Ö'];
  const pages = ['ann', 'ann-2', 'x', 'entrant', 'entrant-2', 'äiti-ö'].map(
    (slug) => `entrants/${slug}.html`,
  );
  expect([pageNames(names), pageNames(names.toReversed())]).toEqual([pages, pages.toReversed()]);
});
