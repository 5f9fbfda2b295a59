import { describe, expect, it } from 'vitest';
import { embed } from './testing/stage.ts';

async function start(markup, settings) {
  const stage = await embed(markup, settings);
  await stage.button('Start').click();
  /** A press on a keyboard of another layout. */
  const strike = (code, key, more) =>
    stage.game
      .locator(':focus')
      .dispatchEvent('keydown', { code, key, bubbles: true, composed: true, ...more });
  return { ...stage, strike };
}

describe('Remember Me', () => {
  async function answering(settings) {
    const stage = await start('<noggin-remember seed="x"></noggin-remember>', settings);
    await stage.pass(1200);
    const names = (await stage.said()).match(/[A-D]\d/g);
    await stage.pass(2100);
    const taps = async () => (await stage.saved()).moves.flatMap(({ tile }) => tile ?? []);
    return { ...stage, names, taps };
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

it("chooses a tile with AZERTY's unshifted digits, and still opens the help", async () => {
  const { strike, button } = await start('<noggin-ingenious></noggin-ingenious>');
  await strike('Digit3', '"');
  expect(await button(/^3:/).getAttribute('aria-pressed')).toBe('true');
  await strike('KeyM', '?');
  await strike('KeyM', '?', { repeat: true });
  expect(await button('Back').count()).toBe(1);
});

describe('StarBlind', () => {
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

describe('in a window lower than the game', () => {
  const low = { viewport: { width: 420, height: 260 } };
  const inSight = (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  };

  it.each([
    ['pairs cards="52"', ':focus'],
    ['ingenious players="6"', '[data-aimed]'],
  ])('the page follows the arrows in %s', async (tag, cursor) => {
    const { press, game } = await start(`<noggin-${tag}></noggin-${tag.split(' ')[0]}>`, low);
    const seen = [];
    for (const key of ['ArrowDown', 'ArrowUp']) {
      await press(...Array(18).fill(key));
      seen.push(await game.locator(cursor).evaluate(inSight));
    }
    expect(seen).toEqual([true, true]);
  });

  it.each([
    ['help', ['?']],
    ['result', [...'rrrr', 'Enter']],
  ])('the %s shows its focus', async (_, keys) => {
    const { press, game, pass } = await start(
      `<noggin-starblind seed="x" limit="1"></noggin-starblind>${'<br>'.repeat(99)}`,
      low,
    );
    await press('ArrowLeft', ...keys);
    await pass(100);
    const heading = game.locator('h3:focus');
    expect([
      await heading.evaluate(inSight),
      await heading.evaluate((each) => getComputedStyle(each).outlineWidth),
    ]).toEqual([true, '3px']);
  });
});

it('draws both faces of a pair under reduced motion', async () => {
  const { game, button, said, pass } = await start(
    '<noggin-pairs cards="4" players="1" seed="x"></noggin-pairs>',
  );
  for (let twin = 2; !(await said()).includes('A pair!'); twin++) {
    await pass(1300);
    for (const card of [1, twin]) await button(new RegExp(`^Card ${card},`)).click();
  }
  await pass(400);
  expect(await game.locator('.cards .card:not(.back)').count()).toBe(2);
});
