import { Match, Random } from '@noggin/core';
import { ingenious } from '@noggin/core/ingenious';
import { describe, expect, it } from 'vitest';
import { middleOf, mouseOf } from '../../e2e/testing/mouse.ts';
import { embed } from '../../e2e/testing/tab.ts';
import { cellPoint } from './testing/cell-point.ts';

const PHONE = { hasTouch: true, viewport: { width: 360, height: 740 } };

async function start(attributes = '', settings) {
  const tab = await embed(`<noggin-ingenious seed="x" ${attributes}></noggin-ingenious>`, settings);
  await tab.button('Start').click();
  await tab.pass(1000);
  return {
    ...tab,
    moves: async () => (await tab.saved()).moves,
    status: () => tab.game.locator('[part=status]').textContent(),
  };
}

describe('a mouse', () => {
  it('moves the tile, and lands it with a click', async () => {
    const tab = await start();
    const mouse = mouseOf(tab);
    await mouse.travel(await cellPoint(tab, 4, 12));
    expect(await tab.said()).toMatch(/^\w+ 4,12 /);
    await mouse.click();
    expect(await tab.moves()).toMatchObject([{ d0: 4, a0: 12 }]);
  });

  it.each([
    [['Place'], { d0: 4, a0: 20 }],
    [['Rotate', 'Place'], { d0: 4, a0: 20 }],
    [['Flip', 'Place'], { d1: 4, a1: 20 }],
  ])('leaves the tile where it was aimed on its way to %j', async (buttons, placed) => {
    const tab = await start();
    const mouse = mouseOf(tab);
    await mouse.travel(await cellPoint(tab, 4, 20));
    await tab.pass(300);
    for (const name of buttons) await mouse.press(tab.button(name));
    expect(await tab.moves()).toMatchObject([placed]);
  });

  it('leaves a hint and a refusal on the board, with their reasons', async () => {
    const tab = await start();
    const mouse = mouseOf(tab);
    const marks = () =>
      tab.game
        .locator('.board text')
        .getByText(/Hint|Not here/)
        .allTextContents();
    await mouse.press(tab.button('Hint'));
    while (!(await tab.status()).startsWith('Hint')) await tab.pass(100);
    await mouse.travel(await cellPoint(tab, 0, 0));
    expect([await tab.status(), await marks()]).toEqual([
      expect.stringMatching(/^Hint: this .* scores \d/),
      ['Hint'],
    ]);
    await mouse.click();
    await mouse.travel(await cellPoint(tab, 2, 3));
    expect([await tab.status(), await marks()]).toEqual([
      expect.stringContaining('must touch a start cell'),
      ['Hint', 'Not here'],
    ]);
  });
});

it('takes a first tap on the waiting tile as aiming, and a second on its other half as placing', async () => {
  const tab = await start('', PHONE);
  const { placement } = Match.start(ingenious, {}, 'x').scene.board.preview;
  await tab.page.touchscreen.tap(...(await cellPoint(tab, placement.d0, placement.a0)));
  expect(await tab.moves()).toEqual([]);
  await tab.page.touchscreen.tap(...(await cellPoint(tab, placement.d1, placement.a1)));
  expect(await tab.moves()).toMatchObject([placement]);
});

describe('two people at one screen', () => {
  const covered = (tab) => tab.button(/: covered$/).count();

  it.each([
    ['a double click', {}, (tab, name) => tab.button(name).dblclick()],
    [
      'a double tap',
      PHONE,
      async (tab, name) => {
        const [x, y] = await middleOf(tab.button(name));
        for (const shift of [0, 6]) await tab.page.touchscreen.tap(x - 60 * (name !== 'Place') + shift, y);
      },
    ],
    ['Enter twice', {}, (tab) => tab.press('Enter', 'Enter')],
    [
      'a held Enter',
      {},
      async ({ page, pass }) => {
        for (const ms of [900, 30, 30, 30]) await page.keyboard.down('Enter').then(() => pass(ms));
        await page.keyboard.up('Enter');
      },
    ],
  ])('do one thing with %s', async (_, settings, twice) => {
    const tab = await start('players="A,B"', settings);
    const states = [];
    for (const name of ['Show my hand', 'Place']) {
      await twice(tab, name);
      states.push([await covered(tab), (await tab.moves()).length]);
      await tab.pass(600);
    }
    expect(states).toEqual([
      [0, 0],
      [6, 1],
    ]);
  });

  it("can undo, and can't ask for a hint, without opening the next hand", async () => {
    const tab = await start('players="A,B"');
    await tab.button('Show my hand').click();
    await tab.press('Enter', 'h');
    await tab.pass(2000);
    expect(await covered(tab)).toBe(6);
    await tab.button('Undo').click();
    expect([await covered(tab), await tab.moves(), await tab.status()]).toEqual([
      6,
      [],
      'Move taken back. A, show your hand when you are ready.',
    ]);
  });
});

// Each tile goes where a bot would put its own, so that the aims spread over the board.
it.each([
  ['by mouse alone', 'North,bot:greedy', {}],
  ['by touch alone, as two people', 'North,South', PHONE],
])('plays Ingenious to its end %s', async (_, players, settings) => {
  const tab = await start(`players="${players}"`, settings);
  const mouse = mouseOf(tab);
  const tap = (point) => tab.page.touchscreen.tap(...point);
  const press = async (name) => {
    const middle = await middleOf(tab.button(name));
    await (settings.hasTouch ? tap(middle) : mouse.travel(middle, 3).then(mouse.click));
    await tab.pass(600);
  };
  const news = [];
  while (!(await tab.heard('end')).length) {
    const status = await tab.status();
    const before = await tab.moves();
    news.push(...(await tab.game.locator('.seat .news').evaluateAll((all) => all.map(({ title }) => title))));
    if (status.includes('show your hand')) await press('Show my hand');
    else if (status.includes('Swap your hand?')) await press('Swap');
    else if (/, place/.test(status)) {
      const { view } = Match.load(ingenious, await tab.saved());
      const { d0, a0 } = ingenious.bot('balanced').think(view, Random.fromSeed(status));
      const point = await cellPoint(tab, d0, a0);
      await (settings.hasTouch ? tap(point) : mouse.travel(point, 3));
      await tab.pass(400);
      await (settings.hasTouch ? tap(point) : press('Place'));
      expect((await tab.moves())[before.length]).toMatchObject({ d0, a0 });
    }
    await tab.page.clock.fastForward(1000);
  }
  expect(await tab.game.locator('[part=standings] [part=seat] svg').count()).toBe(2);
  expect(news).toContainEqual(expect.stringMatching(/^(Greedy|South) scored \d/));
  expect(await tab.game.getByText('decides').first().textContent()).toMatch(/decides: \w+'s \w+ \d+ beats/);
});
