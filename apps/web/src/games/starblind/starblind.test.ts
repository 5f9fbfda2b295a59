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
});

it('shows ten long guesses on a phone, and scrolls to a repeated guess and to a new one', async () => {
  const { press, game, said, saved, pass } = await start(
    '<noggin-starblind seed="x" stars="8" colors="8"></noggin-starblind>',
    { viewport: { width: 360, height: 640 } },
  );
  const guesses = [...'RGB'].flatMap((first) => [...'RGBYMCWK'].map((rest) => first + rest.repeat(7)));
  const moves = guesses.map((code) => ({ type: 'guess', code }));
  await game.evaluate((element, record) => element.load(record), { ...(await saved()), moves });
  const rowsInSight = () =>
    game.locator('.history').evaluate((history) => {
      const { top, bottom } = history.getBoundingClientRect();
      return [...history.querySelectorAll('li')].flatMap((row, index) => {
        const box = row.getBoundingClientRect();
        return box.top > top - 1 && box.bottom < bottom + 1 ? index + 1 : [];
      });
    });
  expect((await rowsInSight()).slice(-10)).toEqual([15, 16, 17, 18, 19, 20, 21, 22, 23, 24]);

  await press(...guesses[1], 'Enter');
  expect([await said(), await game.locator('li').nth(1).getAttribute('aria-current')]).toEqual([
    expect.stringContaining('That was guess 2 too'),
    'true',
  ]);
  expect(await rowsInSight()).toContain(2);
  await pass(600);
  await press('Enter');
  expect(await rowsInSight()).toContain(25);
});

it('rules a colour out by the toggle, a right click or a long press, in earlier guesses too', async () => {
  const { game, button, press, pass } = await start('<noggin-starblind seed="x"></noggin-starblind>');
  await press(...'rgby', 'Enter');
  await pass(600);
  await button('Rule out').click();
  for (const name of ['red', 'magenta', 'Rule out']) await button(name).click();
  await button('green').click({ button: 'right' });
  const blue = button(/^blue/);
  await blue.dispatchEvent('pointerdown', { pointerType: 'touch' });
  await pass(600);
  for (const type of ['contextmenu', 'pointerup', 'click']) await blue.dispatchEvent(type, { detail: 1 });
  await button('cyan').click();
  const names = (selector) =>
    game.locator(selector).evaluateAll((stars) => stars.map((star) => star.ariaLabel));
  expect([await names('li .star'), await names('.draft .star')]).toEqual([
    ['red, ruled out', 'green, ruled out', 'blue, ruled out', 'yellow'],
    ['cyan'],
  ]);
});

it('throws confetti for a win and keeps a trophy, with Play again in sight', async () => {
  const { game, button, press, pass } = await start('<noggin-starblind seed="x"></noggin-starblind>', {
    reducedMotion: 'no-preference',
    viewport: { width: 720, height: 340 },
  });
  const counts = () => Promise.all(['.confetti i', '.trophy'].map((each) => game.locator(each).count()));
  await press(...secret, 'Enter');
  await pass(1500);
  expect(await counts()).toEqual([90, 1]);
  await pass(2500);
  expect([await counts(), await button('Play again').evaluate(isInSight)]).toEqual([[0, 1], true]);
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
