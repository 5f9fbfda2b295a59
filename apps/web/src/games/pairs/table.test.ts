import { expect, it } from 'vitest';
import { start } from '../../e2e/testing/play.ts';
import { SIZES } from '../../e2e/testing/sizes.ts';
import { embed } from '../../e2e/testing/tab.ts';
import { bestGrid, keptGrid, layoutOf, sidesOf } from './layout.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** The element has the whole window, as on the site. */
async function fullScreen(settings) {
  const tab = await embed('<noggin-pairs storage-key="none" seed="x"></noggin-pairs>', settings);
  await tab.game.evaluate((element) => Object.assign(element.style, { position: 'fixed', inset: 0 }));
  return tab;
}

/** Runs in the page. Resolves once the element has been measured and drawn again. */
async function settle(element) {
  await new Promise((resolve) => new ResizeObserver(resolve).observe(element));
  await element.updateComplete;
}

/** Runs in the page. */
function measure({ shadowRoot }) {
  const boxes = [...shadowRoot.querySelectorAll('[part=card], [part=pile], .close-up, .closer')].map((each) =>
    each.getBoundingClientRect(),
  );
  const table = shadowRoot.querySelector('.table-box').getBoundingClientRect();
  const inside = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return {
    misplaced: boxes.filter(
      (box) => !inside(box, table) || boxes.some((other) => other !== box && overlap(box, other)),
    ).length,
    scrolls: table.bottom > innerHeight || table.right > innerWidth,
    side: Math.min(boxes[0].width, boxes[0].height),
  };
}

it('chooses the grid by both width and height, and prefers full rows', () => {
  const sides = (cards, width, height, shape = 1) => sidesOf(bestGrid(cards, { width, height }, shape));
  expect([sides(20, 344, 450), sides(20, 450, 320), sides(12, 1200, 220), sides(20, 344, 450, 2)]).toEqual([
    { columns: 4, rows: 5 },
    { columns: 5, rows: 4 },
    { columns: 6, rows: 2 },
    { columns: 3, rows: 7 },
  ]);
});

it('turns a grid as a whole, and only for a real gain', () => {
  const grid = { cards: 6, columns: 2 };
  const places = (width, height, towards) =>
    layoutOf(keptGrid(grid, { width, height }, 1, towards))
      .map(({ column, row }) => `${column}${row}`)
      .join(' ');
  expect([places(330, 300, 'left'), places(600, 300, 'left'), places(600, 300, 'right')]).toEqual([
    '00 10 01 11 02 12',
    '01 00 11 10 21 20',
    '20 21 10 11 00 01',
  ]);
});

it.each([
  ['touch', true, 40],
  ['keys', false, 34],
])('fits every screen with %s', async (_, hasTouch, leastSide) => {
  const { page, game } = await fullScreen({ hasTouch });
  const longNames = [...'ABCDEF'].map((letter) => letter.repeat(24));
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await game.evaluate(settle);
    for (const options of [
      { cards: 4, players: 1, delay: 0 },
      { cards: 46, players: 3, delay: 0 },
      { cards: 52, players: longNames, delay: 900 },
    ]) {
      await game.evaluate((element, given) => Object.assign(element, given).newGame(), options);
      const { side, ...faults } = await game.evaluate(measure);
      expect(faults, `${width} ${options.cards}`).toEqual({ misplaced: 0, scrolls: false });
      expect(side, `${width} ${options.cards}`).toBeGreaterThanOrEqual(leastSide);
    }
  }
});

it('keeps each card among its neighbours through a resize, a rotation and a reload', async () => {
  const { page, game, button } = await start('<noggin-pairs cards="26"></noggin-pairs>', PHONE);
  const rows = () =>
    game
      .getByRole('row')
      .evaluateAll((all) =>
        all.map((row) => [...row.querySelectorAll('button')].map((card) => card.dataset.card)),
      );
  const resize = async (width, height) => {
    await page.setViewportSize({ width, height });
    await game.evaluate(settle);
  };
  await button(/^Card 1,/).click();
  const upright = await rows();
  await resize(460, 640);
  expect(await rows()).toEqual(upright);
  await resize(900, 340);
  const turned = await rows();
  const columns = upright[0].map((_, column) => upright.flatMap((row) => row[column] ?? []));
  expect([columns.toReversed(), columns.map((cards) => cards.toReversed())]).toContainEqual(turned);
  await page.reload();
  await button(/^Continue/).click();
  expect(await rows()).toEqual(turned);
  await resize(360, 640);
  expect(await rows()).toEqual(upright);
});

it('shows every label whole and large enough on a phone, and in place of an image that fails', async () => {
  const { game, button, violations } = await fullScreen(PHONE);
  await game.evaluate((element) => element.style.setProperty('--noggin-card-face', '#123'));
  for (const [pairs, label, image] of [
    [8, 'Eichhörnchen'],
    [10, 'ça ne me plaît pas'],
    [26, 'Eichhörnchen'],
    [26, '図書館はどこですか'],
    [26, 'أين المكتبة من فضلك'],
    [26, 'I would like a cup of coffee with milk, please. '.repeat(4)],
    [26, 'a squirrel on a branch', 'nowhere.png'],
  ]) {
    const deck = Array.from({ length: pairs }, (_, index) => ({ label: `${label} ${index}`, image }));
    await game.evaluate((element, given) => Object.assign(element, given).newGame(), { deck, players: 4 });
    await button(/^Card 1,/).dispatchEvent('click');
    const shown = await game
      .locator('.label')
      .last()
      .evaluate((each) => ({
        text: each.textContent,
        words: each.dataset.words,
        clipped: each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight,
        size: Number.parseFloat(getComputedStyle(each).fontSize),
      }));
    expect(shown).toMatchObject({ text: expect.stringContaining(label), words: 'whole', clipped: false });
    expect(shown.size, label).toBeGreaterThanOrEqual(11.5);
    expect(await game.evaluate(measure)).toMatchObject({ misplaced: 0, scrolls: false });
  }
  expect([await game.locator('img').count(), await violations()]).toEqual([0, []]);
});

it('labels rows and columns for a keyboard, and turns the card that two keys name', async () => {
  const { game, press, saved } = await start('<noggin-pairs cards="12"></noggin-pairs>');
  await press('b');
  expect(await game.locator('.for-keys > .typed:visible').textContent()).toBe('B');
  await press('2');
  const card = await game.getByRole('row').nth(1).getByRole('button').nth(1).getAttribute('data-card');
  expect((await saved()).moves).toEqual([{ type: 'flip', card: Number(card) }]);
});
