import { expect, it } from 'vitest';
import { converse } from '../../e2e/testing/lines.ts';

it('plays a whole game', async () => {
  const said = await converse('remember --seed x', (heard) => {
    const tiles = heard
      .split('Remember: ')
      .at(-1)
      .match(/[A-D]\d/g);
    return (tiles.length < 5 ? tiles : tiles.map(() => tiles[0])).join(' ');
  });
  expect(said).toMatch(/Cleared.*Cleared.*0 lives left.*longest sequence had 4 tiles/s);
});
