import { starblind } from '@noggin/core/starblind';
import { describe, expect, it } from 'vitest';
import { expectResult, isInSight, LOW_WINDOW, MEANS, start, startBy } from '../../e2e/testing/play.ts';

const { secret } = starblind.rules.setup({ stars: 4, colors: 6 }, 'x');
const COLOR = { R: 'red', G: 'green', B: 'blue', Y: 'yellow', M: 'magenta', C: 'cyan' };

it.each(MEANS)('plays a whole game by %s', async (means) => {
  const byKeys = means === 'keyboard';
  const tab = await startBy(means, '<noggin-starblind seed="x" name="<b>North"></noggin-starblind>');
  for (const code of ['CCMM', secret]) {
    if (byKeys) await tab.press(...code, 'Enter');
    else
      for (const name of [...[...code].map((letter) => COLOR[letter]), 'Guess'])
        await tab.button(name).click();
    if (code !== secret) expect(await tab.said()).toMatch(/^CCMM: \d green, \d yellow. Guess 2/);
  }
  await expectResult(tab, 'You won in 2 guesses!');
  expect(await tab.game.locator('table').textContent()).toMatch(/<b>North.*Personal best!/s);
});

it('takes letters as they are typed on AZERTY, and by their place in Russian', async () => {
  const { strike, said } = await start('<noggin-starblind colors="8"></noggin-starblind>');
  for (const [code, key] of [
    ['KeyZ', 'w'],
    ['Semicolon', 'm'],
    ['KeyR', 'к'],
    ['KeyG', 'П'],
  ])
    await strike(code, key);
  expect(await said()).toBe('white, magenta, red, green');
});

describe('on a long page', () => {
  const tall = `<noggin-starblind seed="x"></noggin-starblind>${'<br>'.repeat(99)}`;

  it('keeps the page still on Space', async () => {
    const { page, press } = await start(tall);
    await page.evaluate(
      "addEventListener('keydown', (event) => { window.scrolls = !event.defaultPrevented; })",
    );
    await press('Space');
    expect(await page.evaluate('scrolls')).toBe(false);
  });

  it('plays a hint with Enter on its button and Enter again', async () => {
    const { press, button, saved } = await start(tall);
    await button('Hint').focus();
    await press('Enter', 'Enter');
    expect((await saved()).moves).toEqual([{ type: 'guess', code: 'RRGG' }]);
  });

  it('brings a new guess into view after scrolling back', async () => {
    const { press, game } = await start(tall);
    const history = game.locator('.history');
    for (let count = 0; count < 15; count++) await press(...'rrrr', 'Enter');
    expect(await history.evaluate((list) => Object.assign(list, { scrollTop: -999 }).scrollTop)).toBeLessThan(
      0,
    );
    await press(...'gggg', 'Enter');
    expect(await history.evaluate((list) => list.scrollTop)).toBe(0);
  });
});

it.each([
  ['help', ['?']],
  ['result', [...'rrrr', 'Enter']],
])('shows the focus of the %s in a low window', async (_, keys) => {
  const { press, game, pass } = await start(
    `<noggin-starblind seed="x" limit="1"></noggin-starblind>${'<br>'.repeat(99)}`,
    LOW_WINDOW,
  );
  await press('ArrowLeft', ...keys);
  await pass(100);
  const heading = game.locator('h3:focus');
  expect([
    await heading.evaluate(isInSight),
    await heading.evaluate((each) => getComputedStyle(each).outlineWidth),
  ]).toEqual([true, '3px']);
});
