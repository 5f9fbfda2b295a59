import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { isInSight } from './testing/play.ts';
import { embed } from './testing/tab.ts';

const GAME = '<noggin-starblind storage-key="none"></noggin-starblind>';
const PHONE = { viewport: { width: 400, height: 640 } };
/** The page's margins take 16 px each way. */
const WHOLE_WINDOW = [384, 624];

/** Runs in the page. */
function sizeOf({ shadowRoot }) {
  const { offsetWidth, offsetHeight } = shadowRoot.querySelector('[part=frame]');
  return [offsetWidth, offsetHeight];
}

function setStyle(element, text) {
  element.style.cssText = text;
}

it('has a usable size in any container, and exactly the size that a page gives it', async () => {
  const { page, game } = await embed(`<div id="box">${GAME}</div>`, PHONE);
  const cases = [
    ['', '', WHOLE_WINDOW],
    ['display: flex', '', WHOLE_WINDOW],
    ['display: flex; flex-direction: column; align-items: center', '', WHOLE_WINDOW],
    ['display: grid; place-items: center', '', WHOLE_WINDOW],
    ['display: inline-block', '', WHOLE_WINDOW],
    ['display: table-cell', '', WHOLE_WINDOW],
    ['float: left', '', WHOLE_WINDOW],
    ['position: absolute; left: 0', '', [400, 624]],
    ['writing-mode: vertical-rl; width: 384px; height: 624px', '', WHOLE_WINDOW],
    ['width: min-content', '', [300, 624]],
    ['', 'display: block; width: 260px; height: 900px', [260, 900]],
    ['', 'max-height: 400px; padding: 10px', [364, 400]],
    ['height: 500px', '', [384, 500]],
    ['height: 800px', 'height: 50%', [384, 400]],
    ['display: flex; flex-direction: column; min-height: 900px', 'flex: 1', [384, 900]],
    ['display: grid; grid-template-rows: 1fr 100px; height: 500px', '', [384, 400]],
  ];
  const found = [];
  for (const [outer, own] of cases) {
    await page.locator('#box').evaluate(setStyle, outer);
    await game.evaluate(setStyle, own);
    found.push([outer, own, await game.evaluate(sizeOf)]);
  }
  expect(found).toEqual(cases);
});

it("comes into view at the start, and looks the same whatever the page's direction and text styles", async () => {
  const { page, game, button } = await embed(`${'<br>'.repeat(12)}${GAME}${'<br>'.repeat(50)}`, PHONE);
  await button('Start').click();
  expect(await game.evaluate(isInSight)).toBe(true);
  const layout = () =>
    game.evaluate((element) => {
      const origin = element.getBoundingClientRect();
      return [...element.shadowRoot.querySelectorAll('.frame :is(h2, p, button, span)')].map((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        return width && [x - origin.x, y - origin.y, width, height].map(Math.round);
      });
    });
  const plain = await layout();
  await page.locator('html').evaluate(
    setStyle,
    `direction: rtl; font: italic 62.5% / 3 serif; text-align: right; text-indent: 3em; letter-spacing: 4px;
     word-spacing: 9px; white-space: pre; text-transform: uppercase`,
  );
  expect(await layout()).toEqual(plain);
});

it('keeps its main button readable on any accent', async () => {
  const { game, button } = await embed(GAME);
  const inks = [];
  for (const accent of ['gold', 'navy']) {
    await game.evaluate(setStyle, `--noggin-background: transparent; --noggin-accent: ${accent}`);
    inks.push(await button('Start').evaluate((each) => getComputedStyle(each).color));
  }
  expect(inks).toEqual(['lch(0 0 0)', 'lch(100 0 0)']);
});

it.each(['light', 'dark'])(
  "takes the theme that reads on the page's background, on a %s system",
  async (colorScheme) => {
    const { game } = await embed(GAME, { colorScheme });
    const [dark, light] = ['rgb(35, 34, 43)', 'rgb(241, 239, 246)'];
    const cases = [
      ['--noggin-background: oklch(0.2 0.05 250)', light],
      ['--noggin-background: ivory', dark],
      ['--noggin-background: transparent; color: #eee', light],
      ['--noggin-background: transparent; color: #111', dark],
      ['', colorScheme === 'dark' ? light : dark],
    ];
    const found = [];
    for (const [style] of cases) {
      await game.evaluate(setStyle, style);
      await game.evaluate((element) => element.pause());
      found.push([style, await game.locator('h2').evaluate((title) => getComputedStyle(title).color)]);
    }
    expect(found).toEqual(cases);
  },
);

it("keeps a readable font under a page's reset", async () => {
  const { page, game } = await embed(GAME);
  await page.locator('html').evaluate(setStyle, 'font-size: 62.5%');
  await game.evaluate(setStyle, 'font: inherit');
  expect(await game.locator('.frame').evaluate((frame) => getComputedStyle(frame).fontSize)).toBe('14px');
});

it('pauses when its panel closes, and lets Esc close its dialog once paused', async () => {
  const { page, game, button, press, pass } = await embed(
    `<dialog><details open><summary>Game</summary>${GAME}</details></dialog>`,
  );
  const dialog = page.locator('dialog');
  await dialog.evaluate((each) => each.showModal());
  await button('Start').click();
  await page.getByText('Game', { exact: true }).click();
  await game.locator('.on-pause').waitFor({ state: 'attached' });
  await page.getByText('Game', { exact: true }).click();
  await pass(600);
  await button('Resume').click();
  const open = [];
  for (const key of ['Escape', 'Escape']) {
    await press(key);
    open.push(await dialog.evaluate((each) => each.open));
  }
  expect(open).toEqual([true, false]);
});

it('starts in a sandboxed frame and fits it, and settles at once in one that follows its content', async () => {
  const script = readFileSync(new URL('../../dist/classic/starblind.js', import.meta.url), 'utf8');
  const content = `<!doctype html><meta charset="utf-8"><script>${script}</script>${GAME}`;
  const { page } = await embed('<p></p>', { scripts: [] });
  await page.route('**/framed.html', (route) => route.fulfill({ contentType: 'text/html', body: content }));
  const open = async (attributes) => {
    await page.locator('main').evaluate((main, markup) => {
      main.innerHTML = markup;
    }, `<iframe src="framed.html" sandbox="allow-scripts" width="500" ${attributes}></iframe>`);
    const inside = page.frameLocator('iframe');
    await inside.getByLabel('Your name').waitFor();
    return [inside, inside.locator('noggin-starblind')];
  };

  const [fixed, fitted] = await open('height="400"');
  await fixed.getByLabel('Your name').press('Enter');
  await fixed.getByRole('button', { name: 'Guess' }).waitFor();
  expect(await fitted.evaluate(sizeOf)).toEqual([484, 384]);

  // A frame of the default 150 px is taken to be waiting for its content's height.
  for (const attributes of ['', 'height="400"']) {
    const [, game] = await open(attributes);
    const [, height] = await game.evaluate(sizeOf);
    expect(height).toBeGreaterThan(380);
    await game.evaluate(() => {
      window.resized = new Promise((resolve) => addEventListener('resize', () => resolve()));
    });
    await page.locator('iframe').evaluate(setStyle, `height: ${height + 50}px`);
    await game.evaluate(() => window.resized);
    expect(await game.evaluate(sizeOf)).toEqual([484, height]);
  }
});

it("leaves the keys and the focus of the page's own menu alone", async () => {
  const { page, button, press, pass, said } = await embed(
    '<noggin-starblind><a slot="menu" href="#home">Home</a></noggin-starblind>',
  );
  await button('Start').click();
  await page.getByRole('link').focus();
  await press('r');
  await pass(2000);
  await press('Enter');
  expect([await said(), new URL(page.url()).hash]).toEqual(['Guess 1: choose 4 stars.', '#home']);
});
