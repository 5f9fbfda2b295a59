import { expect, it } from 'vitest';
import { GAME_IDS, PROFILES } from './testing/profiles.ts';
import { SIZES } from './testing/sizes.ts';
import { embed } from './testing/tab.ts';

const IN_PLAY = 'button, [part~=board], [part~=seat], [part~=pile], [part=status]';

/** Runs in the page. Names what scrolls, and each of `selector` that is outside the window or covered. */
function faultsOf({ shadowRoot }, selector) {
  const scrolls = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  const isHidden = (control) => {
    const { left, top, right, bottom } = control.getBoundingClientRect();
    const inside = left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
    return !inside || !control.contains(shadowRoot.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  };
  const boxes = [document.documentElement, shadowRoot.querySelector('[part=frame]')];
  const controls = [...shadowRoot.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  return [
    ...(controls.length ? [] : ['nothing is drawn']),
    ...boxes.filter(scrolls).map(({ localName }) => `${localName} scrolls`),
    ...controls
      .filter(isHidden)
      .map((each) => `${each.ariaLabel ?? each.textContent.trim().split('\n')[0]} is hidden`),
  ];
}

it.each(GAME_IDS)('the largest %s fits every screen without scrolling', async (name) => {
  const { page, game, button, pass } = await embed(
    `<noggin-${name} ${PROFILES[name].largest} name="${'W'.repeat(24)}"></noggin-${name}>`,
    { hasTouch: true },
  );
  await game.evaluate(({ style }) => Object.assign(style, { position: 'fixed', inset: 0 }));
  const faults = [];
  for (const [screen, selector, next] of [
    ['set-up', '.primary', 'Start'],
    ['play', IN_PLAY, 'Pause'],
    ['pause', 'button', 'Help'],
    ['help', 'button', 'Back'],
  ]) {
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      // A table that measures itself hears of its size only once the browser has drawn.
      await game.evaluate((element) => new Promise((drawn) => new ResizeObserver(drawn).observe(element)));
      await pass(20);
      const found = await game.evaluate(faultsOf, selector);
      faults.push(...found.map((fault) => `${screen} at ${width}×${height}: ${fault}`));
    }
    await pass(600);
    await button(next).click();
  }
  expect(faults).toEqual([]);
});

it.each(GAME_IDS)("the largest %s fits a small box, and a page's large font", async (name) => {
  const { game, button, pass } = await embed(`<noggin-${name} ${PROFILES[name].largest}></noggin-${name}>`, {
    viewport: { width: 900, height: 700 },
  });
  await button('Start').click();
  const faults = [];
  for (const [width, height, font] of [
    [424, 404, 16],
    [260, 620, 16],
    [360, 640, 24],
    [900, 600, 32],
  ]) {
    const style = `position: fixed; top: 0; left: 0; width: ${width}px; height: ${height}px; font-size: ${font}px`;
    await game.evaluate((element, text) => {
      element.style.cssText = text;
      return new Promise((drawn) => new ResizeObserver(drawn).observe(element));
    }, style);
    await pass(20);
    faults.push(...(await game.evaluate(faultsOf, IN_PLAY)).map((fault) => `${style}: ${fault}`));
  }
  expect(faults).toEqual([]);
});
