// The four games in the middle of play on a phone, side by side.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '@noggin/testing/command';

/** @typedef {Awaited<ReturnType<typeof import('@noggin/testing/chromium').launchChromium>>} Browser */
/** @typedef {Awaited<ReturnType<Browser['newPage']>>} Page */

const PHONE = { width: 360, height: 640 };

/** @param {Page} page @param {string[]} turns the keys of each, with time to pass after it @param {number} ms */
async function play(page, turns, ms) {
  for (const keys of turns) {
    await page.keyboard.type(keys);
    await page.clock.runFor(ms);
  }
}

/** @type {[link: string, scheme: 'light' | 'dark', play: (page: Page) => Promise<void>][]} */
const GAMES = [
  [
    'starblind.html?',
    'light',
    (page) => play(page, ['rrgg\n', 'bbyy\n', 'mmcc\n', 'rbmy\n', 'cygb\n', 'xgrm'], 4000),
  ],
  ['pairs.html?players=North,South&', 'dark', (page) => play(page, ['a1', 'b3'], 600)],
  ['remember.html?', 'light', (page) => page.clock.runFor(1150)],
  [
    'ingenious.html?players=North,bot:balanced&',
    'dark',
    (page) => play(page, [...Array(11).fill('h\nn'), 'h'], 3000),
  ],
];

/** @param {Browser} browser @param {string} path */
export async function phonesPicture(browser, path) {
  const site = pathToFileURL(join(root, 'apps/web/dist/site/')).href;
  const images = [];
  for (const [link, colorScheme, playOn] of GAMES) {
    const page = await browser.newPage({ viewport: PHONE, hasTouch: true, isMobile: true, colorScheme });
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    await page.goto(`${site}${link}seed=picture`);
    await page.getByRole('button', { name: 'Start', exact: true }).tap();
    await page.clock.runFor(300);
    await playOn(page);
    await page.locator('#game :focus').blur();
    images.push(`<img src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`);
    await page.close();
  }
  const sheet = await browser.newPage({
    viewport: { width: 4 * (PHONE.width + 16), height: PHONE.height + 8 },
  });
  await sheet.setContent(`<style>
    body { display: flex; justify-content: space-around; margin: 3px 0 }
    img { border: 1px solid #8888; border-radius: 18px }
  </style>${images.join('')}`);
  await sheet.screenshot({ path, omitBackground: true });
}
