import { Match, Random } from '@noggin/core';
import { ingenious } from '@noggin/core/ingenious';
import { expect, it } from 'vitest';
import { middleOf, mouseOf } from '../../e2e/testing/mouse.ts';
import { SIZES } from '../../e2e/testing/sizes.ts';
import { embed } from '../../e2e/testing/tab.ts';
import { cellPoint } from './testing/cell-point.ts';
import { fingersOf } from './testing/fingers.ts';

const PHONE = { hasTouch: true, viewport: { width: 360, height: 640 } };

/** A game against bots after three rounds, with the person to place. */
function underWay(players) {
  const seats = ['Maximiliana Wolfeschleg', ...Array(players - 1).fill('bot:greedy')];
  const match = Match.start(ingenious, { players: seats.join() }, 'x');
  while (match.view.placements.length < 3 * players || match.scene.step !== 'place') {
    if (match.scene.step === 'wait') match.skipWait();
    else match.play(ingenious.bot('greedy').think(match.view, Random.fromSeed('x')));
  }
  return match.record;
}

/** The game has the whole window, in a page that is longer than that. */
async function open(players, settings) {
  const tab = await embed('<noggin-ingenious></noggin-ingenious>', settings);
  const load = (count) => tab.game.evaluate((element, record) => element.load(record), underWay(count));
  await tab.game.evaluate((element) => {
    element.style.cssText = 'position: absolute; inset: 0; height: 100vh';
    document.body.style.height = '300vh';
  });
  await load(players);
  return {
    ...tab,
    load,
    played: async () => (await tab.heard('move')).length,
    aim: async () => /\d+,\d+(?= \w+ \d+,\d+\. (?!.*places))/.exec(await tab.said())?.[0],
    scale: () => tab.game.locator('.board svg').evaluate((svg) => svg.getScreenCTM().a),
  };
}

/** Runs in the page. What is cut off, covered by something else, or too small to use. */
function misfits({ shadowRoot }) {
  const parts = shadowRoot.querySelectorAll('.board, .seat, .seat > div, .facts, .table button');
  return [...parts]
    .filter((part) => part.offsetParent)
    .filter((part) => {
      const { left, right, top, bottom, width, height } = part.getBoundingClientRect();
      const onTop = [top + 2, bottom - 2].map((y) => shadowRoot.elementFromPoint((left + right) / 2, y));
      const least = part.localName === 'button' ? 36 : 16;
      return (
        Math.min(width, height) < least ||
        left < 0 ||
        right > innerWidth ||
        !onTop.every((each) => part.contains(each))
      );
    })
    .map(({ outerHTML }) => outerHTML.slice(0, 80));
}

it('shows the board, every score, the hand and the buttons at any size, and keeps them still between turns', async () => {
  const { page, game, load, button, pass, scale, violations } = await open(2, PHONE);
  for (const players of [2, 3, 6]) {
    await load(players);
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      const scores = await game.getByRole('img', { name: /Weakest/ }).count();
      expect([width, scores, await game.evaluate(misfits)]).toEqual([width, players, []]);
      expect(await scale()).toBeGreaterThan(0.34);
    }
  }
  expect(await violations()).toEqual([]);

  await page.setViewportSize(PHONE.viewport);
  const boxes = () =>
    Promise.all([game.locator('.board'), button('Place'), button('Undo')].map((part) => part.boundingBox()));
  const before = await boxes();
  await button('Place').tap();
  expect(await boxes()).toEqual(before);
  await button('Hurry').tap();
  await pass(1000);
  expect(await button('Rotate').count()).toBe(1);
  await button('Replay').tap();
  expect(await game.locator('[part=status]').textContent()).toMatch(/^Replay/);
  expect(await boxes()).toEqual(before);
});

it('gives six players a large board in a box that is nearly square', async () => {
  const { page, game } = await open(6, PHONE);
  for (const [width, height, least] of [
    [420, 600, 250],
    [600, 600, 330],
    [760, 780, 530],
    [1200, 780, 600],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await game.evaluate(misfits)).toEqual([]);
    expect((await game.locator('.board svg > g').first().boundingBox()).height).toBeGreaterThan(0.95 * least);
  }
});

it('zooms in on small cells from the tap that aims to the one that places, and then gives the next tips', async () => {
  const tab = await open(6, PHONE);
  const { page, game, aim, played, scale } = tab;
  const tips = () => game.locator('.tips:visible').allInnerTexts();
  const { d0, a0 } = ingenious
    .bot('greedy')
    .think(Match.load(ingenious, underWay(6)).view, Random.fromSeed('x'));
  const [whole, point] = [await scale(), await cellPoint(tab, d0, a0)];
  await page.touchscreen.tap(...point);
  expect([await aim(), await tips()]).toEqual([`${d0},${a0}`, [expect.stringContaining('Tap a cell')]]);
  expect(await scale()).toBeGreaterThan(2 * whole);
  await tab.pass(600);
  await page.touchscreen.tap(...point);
  expect([await played(), await scale(), await tips()]).toEqual([
    1,
    whole,
    [expect.stringMatching(/^Pinch/)],
  ]);
});

it('fits the final board of two players into the result', async () => {
  const { page, game } = await open(2, PHONE);
  const match = Match.start(ingenious, { players: 'bot:greedy,bot:greedy' }, 'x');
  while (!match.outcome) match.skipWait();
  await game.evaluate((element, record) => element.load(record), match.record);
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const [board, room] = await Promise.all(
      ['.final svg', '.rest'].map((part) => game.locator(part).boundingBox()),
    );
    expect(board.y + board.height).toBeLessThanOrEqual(room.y + room.height);
  }
});

it('aims a tile that a mouse drags from the hand, and zooms by Ctrl+wheel and by buttons', async () => {
  const tab = await open(6);
  const { page, game, button, press, played, aim, scale } = tab;
  const mouse = mouseOf(tab);
  const drag = async (...points) => {
    await page.mouse.down();
    for (const point of points) await mouse.travel(point, 3);
    await page.mouse.up();
  };
  await mouse.travel(await middleOf(button(/^3:/)), 1);
  await drag(await cellPoint(tab, 1, 2));
  expect([await aim(), await button(/^3:/).getAttribute('aria-pressed')]).toEqual(['1,2', 'true']);
  await mouse.travel(await middleOf(button(/^4:/)), 1);
  await drag(await cellPoint(tab, 2, 9), [5, 5]);
  expect(await aim()).toBe('1,2');

  const whole = await scale();
  const point = await cellPoint(tab, 3, 4);
  await mouse.travel(point, 1);
  await page.keyboard.down('Control');
  for (const _ of [1, 2]) await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect.poll(scale).toBeCloseTo(2 * whole);
  const away = async (dx) =>
    (await cellPoint(tab, 3, 4)).map((value, axis) => Math.abs(value - point[axis] - (axis ? 0 : dx)));
  expect(Math.max(...(await away(0)))).toBeLessThan(2);
  await drag([point[0] + 60, point[1]]);
  expect(Math.max(...(await away(60)))).toBeLessThan(2);

  await button('Zoom in').click();
  const board = await game.locator('.board').boundingBox();
  for (const key of ['ArrowLeft', 'ArrowDown']) {
    await press(...Array(10).fill(key));
    const [x, y] = await cellPoint(tab, ...(await aim()).split(',').map(Number));
    expect([x > board.x, y < board.y + board.height]).toEqual([true, true]);
  }
  for (const _ of [1, 2, 3]) await button('Zoom out').click();
  expect([await scale(), await played()]).toEqual([whole, 0]);
});

it('takes a drag, a pinch and a pan from fingers without placing, and leaves a swipe to the page', async () => {
  const tab = await open(2, PHONE);
  const { page, button, played, aim, scale } = tab;
  const { drag, hold, lift } = await fingersOf(tab);
  const below = async (d, a) => (await cellPoint(tab, d, a)).map((value, axis) => value + 52 * axis);
  const scrolled = () => page.evaluate(() => scrollY);

  await drag([await middleOf(button(/^2:/)), await below(1, 3)]);
  await expect.poll(aim).toBe('1,3');
  await drag([await cellPoint(tab, 1, 3), await cellPoint(tab, 2, 0)]);
  await expect.poll(aim).toBe('2,0');

  await drag([await middleOf(button(/^5:/)), [180, 20]]);
  await page.touchscreen.tap(...(await cellPoint(tab, 2, 0)));
  expect([await aim(), await played(), await scrolled()]).toEqual(['2,0', 0, 0]);

  const whole = await scale();
  const [x, y] = await cellPoint(tab, 2, 0);
  await drag(
    [
      [x, y],
      [x, y - 30],
    ],
    [
      [x, y + 60],
      [x, y + 90],
    ],
  );
  await expect.poll(scale).toBeCloseTo(2 * whole);
  const from = await cellPoint(tab, 2, 9);
  await drag([from, [from[0] + 40, from[1]]]);
  expect((await cellPoint(tab, 2, 9))[0]).toBeCloseTo(from[0] + 40, 0);
  expect([await aim(), await played(), await scrolled()]).toEqual(['2,0', 0, 0]);

  await tab.load(2);
  expect(await scale()).toBe(whole);
  await hold([await cellPoint(tab, 3, 9), await cellPoint(tab, 3, 0)]);
  await expect.poll(scrolled).toBeGreaterThan(50);
  await lift();
});

it('lists the moves, and shows the tile of the one that is tapped, pointed at or reached by keys', async () => {
  const tab = await open(2, PHONE);
  const { page, game, button, press, played } = tab;
  const rows = game.getByRole('option');
  const tiles = underWay(2).moves.filter(({ type }) => type === 'place');
  /** How far the tile that stands out is from where a move put one. */
  const offBy = async ({ d0, a0, d1, a1 }) => {
    const [x, y] = await middleOf(game.locator('.board svg > g > g:has(> .ink)'));
    const [first, second] = [await cellPoint(tab, d0, a0), await cellPoint(tab, d1, a1)];
    return Math.hypot(x - (first[0] + second[0]) / 2, y - (first[1] + second[1]) / 2);
  };
  expect(await rows.count()).toBe(0);
  await button('Moves').tap();
  await rows.first().tap();
  expect(await offBy(tiles[0])).toBeLessThan(2);
  await game.locator('.board').tap();
  expect([await rows.count(), await game.locator('.board [opacity="0.3"]').count()]).toEqual([0, 0]);

  await page.setViewportSize({ width: 1440, height: 900 });
  await rows.nth(1).hover();
  expect(await offBy(tiles[1])).toBeLessThan(2);
  await game.getByRole('listbox').focus();
  await press('Home', 'Enter');
  expect([await offBy(tiles[0]), await played()]).toEqual([expect.closeTo(0, 0), 0]);
});
