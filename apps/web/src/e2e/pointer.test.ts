import { Match, Random } from '@noggin/core';
import { ingenious } from '@noggin/core/ingenious';
import { describe, expect, it } from 'vitest';
import { cellPoint, middleOf, mouseOf } from './testing/hand.ts';
import { embed } from './testing/stage.ts';

const PHONE = { hasTouch: true, viewport: { width: 360, height: 740 } };

async function start(attributes = '', settings) {
  const stage = await embed(`<noggin-ingenious seed="x" ${attributes}></noggin-ingenious>`, settings);
  await stage.button('Start').click();
  await stage.pass(1000);
  return {
    ...stage,
    moves: async () => (await stage.saved()).moves,
    status: () => stage.game.locator('[part=status]').textContent(),
  };
}

describe('a mouse', () => {
  it('moves the tile, and lands it with a click', async () => {
    const stage = await start();
    const mouse = mouseOf(stage);
    await mouse.travel(await cellPoint(stage, 4, 12));
    expect(await stage.said()).toMatch(/^\w+ 4,12 /);
    await mouse.click();
    expect(await stage.moves()).toMatchObject([{ d0: 4, a0: 12 }]);
  });

  it.each([
    [['Place'], { d0: 4, a0: 20 }],
    [['Rotate', 'Place'], { d0: 4, a0: 20 }],
    [['Flip', 'Place'], { d1: 4, a1: 20 }],
  ])('leaves the tile where it was aimed on its way to %j', async (buttons, placed) => {
    const stage = await start();
    const mouse = mouseOf(stage);
    await mouse.travel(await cellPoint(stage, 4, 20));
    await stage.pass(300);
    for (const name of buttons) await mouse.press(stage.button(name));
    expect(await stage.moves()).toMatchObject([placed]);
  });

  it('leaves a hint and a refusal on the board, with their reasons', async () => {
    const stage = await start();
    const mouse = mouseOf(stage);
    const marks = () =>
      stage.game
        .locator('.board text')
        .getByText(/Hint|Not here/)
        .allTextContents();
    await mouse.press(stage.button('Hint'));
    while (!(await stage.status()).startsWith('Hint')) await stage.pass(100);
    await mouse.travel(await cellPoint(stage, 0, 0));
    expect([await stage.status(), await marks()]).toEqual([
      expect.stringMatching(/^Hint: this .* scores \d/),
      ['Hint'],
    ]);
    await mouse.click();
    await mouse.travel(await cellPoint(stage, 2, 3));
    expect([await stage.status(), await marks()]).toEqual([
      expect.stringContaining('must touch a start cell'),
      ['Hint', 'Not here'],
    ]);
  });
});

it('takes a first tap on the waiting tile as aiming, and a second on its other half as placing', async () => {
  const stage = await start('', PHONE);
  const { placement } = Match.start(ingenious, {}, 'x').scene.board.preview;
  await stage.page.touchscreen.tap(...(await cellPoint(stage, placement.d0, placement.a0)));
  expect(await stage.moves()).toEqual([]);
  await stage.page.touchscreen.tap(...(await cellPoint(stage, placement.d1, placement.a1)));
  expect(await stage.moves()).toMatchObject([placement]);
});

describe('two people at one screen', () => {
  const covered = (stage) => stage.button(/: covered$/).count();

  it.each([
    ['a double click', {}, (stage, name) => stage.button(name).dblclick()],
    [
      'a double tap',
      PHONE,
      async (stage, name) => {
        const [x, y] = await middleOf(stage.button(name));
        for (const shift of [0, 6]) await stage.page.touchscreen.tap(x - 60 * (name !== 'Place') + shift, y);
      },
    ],
    ['Enter twice', {}, (stage) => stage.press('Enter', 'Enter')],
    [
      'a held Enter',
      {},
      async ({ page, pass }) => {
        for (const ms of [900, 30, 30, 30]) await page.keyboard.down('Enter').then(() => pass(ms));
        await page.keyboard.up('Enter');
      },
    ],
  ])('do one thing with %s', async (_, settings, twice) => {
    const stage = await start('players="A,B"', settings);
    const states = [];
    for (const name of ['Show my hand', 'Place']) {
      await twice(stage, name);
      states.push([await covered(stage), (await stage.moves()).length]);
      await stage.pass(600);
    }
    expect(states).toEqual([
      [0, 0],
      [6, 1],
    ]);
  });

  it("can undo, and can't ask for a hint, without opening the next hand", async () => {
    const stage = await start('players="A,B"');
    await stage.button('Show my hand').click();
    await stage.press('Enter', 'h');
    await stage.pass(2000);
    expect(await covered(stage)).toBe(6);
    await stage.button('Undo').click();
    expect([await covered(stage), await stage.moves(), await stage.status()]).toEqual([
      6,
      [],
      'Move taken back. A, show your hand when you are ready.',
    ]);
  });
});

it.each(['Start', 'Resume'])('turns no card with a double click on %s', async (name) => {
  const { button, saved, pass } = await embed('<noggin-pairs cards="36"></noggin-pairs>');
  if (name === 'Resume') for (const first of ['Start', 'Pause']) await button(first).click();
  await pass(600);
  await button(name).dblclick({ position: { x: 200, y: 20 } });
  expect([(await saved()).moves, await button('Pause').count()]).toEqual([[], 1]);
});

// Each tile goes where a bot would put its own, so that the aims spread over the board.
it.each([
  ['by mouse alone', 'North,bot:greedy', {}],
  ['by touch alone, as two people', 'North,South', PHONE],
])('plays Ingenious to its end %s', async (_, players, settings) => {
  const stage = await start(`players="${players}"`, settings);
  const mouse = mouseOf(stage);
  const tap = (point) => stage.page.touchscreen.tap(...point);
  const press = async (name) => {
    await (settings.hasTouch ? tap(await middleOf(stage.button(name))) : mouse.press(stage.button(name)));
    await stage.pass(600);
  };
  const news = [];
  while (!(await stage.heard('end')).length) {
    const status = await stage.status();
    const before = await stage.moves();
    news.push(await stage.game.locator('.news').textContent());
    if (status.includes('show your hand')) await press('Show my hand');
    else if (status.includes('Swap your hand?')) await press('Swap');
    else if (/, place/.test(status)) {
      const { view } = Match.load(ingenious, await stage.saved());
      const { d0, a0 } = ingenious.bot('balanced').think(view, Random.fromSeed(status));
      await stage.game.locator('.board').scrollIntoViewIfNeeded();
      const point = await cellPoint(stage, d0, a0);
      await (settings.hasTouch ? tap(point) : mouse.travel(point, 3));
      await stage.pass(400);
      await (settings.hasTouch ? tap(point) : press('Place'));
      expect((await stage.moves())[before.length]).toMatchObject({ d0, a0 });
    }
    await stage.page.clock.fastForward(1000);
  }
  expect(news).toContainEqual(expect.stringMatching(/^(Greedy|South) scored \d/));
  expect(await stage.game.locator('.detail').textContent()).toMatch(/decides: \w+'s \w+ \d+ beats/);
});
