import { describe, expect, it } from 'vitest';
import { expectResult, MEANS, start, startBy } from '../../e2e/testing/play.ts';

it.each(MEANS)('plays a whole game by %s', async (means) => {
  const byKeys = means === 'keyboard';
  const tab = await startBy(means, '<noggin-remember seed="x" grid="3"></noggin-remember>');
  const keys = { A1: '1', B1: '2', C1: '3', A2: 'q', B2: 'w', C2: 'e', A3: 'a', B3: 's', C3: 'd' };
  for (let round = 0; round < 4; round++) {
    while (!(await tab.said()).startsWith('Remember')) await tab.pass(500);
    const tiles = (await tab.said()).match(/[A-C]\d/g);
    await tab.pass(tiles.length * 700);
    expect(await tab.said()).toContain('Your turn');
    for (const tile of round ? [tiles[1]] : tiles)
      await (byKeys ? tab.press(keys[tile]) : tab.button(new RegExp(`^${tile}`)).click());
  }
  await expectResult(tab, /^\d+ points!/);
});

describe('while it waits for an answer', () => {
  async function answering(settings) {
    const tab = await start('<noggin-remember seed="x"></noggin-remember>', settings);
    await tab.pass(1200);
    const names = (await tab.said()).match(/[A-D]\d/g);
    await tab.pass(2100);
    const taps = async () => (await tab.saved()).moves.flatMap(({ tile }) => tile ?? []);
    return { ...tab, names, taps };
  }

  it.each([
    ['AZERTY', 'KeyQ', 'a', 4],
    ['AZERTY', 'Digit2', 'é', 1],
    ['Russian', 'KeyR', 'к', 7],
    ['Dvorak', 'KeyW', ',', 5],
  ])('on %s takes %s, which types %s, by its place', async (_, code, key, tile) => {
    const { strike, taps } = await answering();
    await strike(code, key);
    expect(await taps()).toEqual([tile]);
  });

  it('labels its keys as the keyboard does', async () => {
    const before =
      "Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: async () => new Map([['KeyQ', 'a'], ['Digit1', '&']]) } })";
    const { button, strike } = await answering({ before });
    await strike('KeyZ', 'w');
    const labels = await Promise.all([/^A1/, /^A2/, /^A4/].map((name) => button(name).textContent()));
    expect(labels).toEqual(['1', 'A', 'W']);
  });

  it('takes a double click for one tap', async () => {
    const { button, names, taps } = await answering();
    await button(new RegExp(`^${names[0]}`)).dblclick();
    expect(await taps()).toHaveLength(1);
  });
});
