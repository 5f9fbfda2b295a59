import { expect, it } from 'vitest';
import { converse, play } from '../../e2e/testing/lines.ts';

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

it('shows the first sequence, however slowly the app loads', async () => {
  const moduleUrl = (source) => `data:text/javascript,${encodeURIComponent(source)}`;
  const slowDisk = moduleUrl(`export async function load(url, context, next) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    return next(url, context);
  }`);
  const setUp = moduleUrl(`import { register } from "node:module"; register(${JSON.stringify(slowDisk)});`);
  const { stdout } = await play('remember --seed x', '', { NODE_OPTIONS: `--import=${setUp}` });
  expect(stdout).toContain('Remember: B4, D4, C4.\nNow repeat it.\nType the 3 tiles:');
});
