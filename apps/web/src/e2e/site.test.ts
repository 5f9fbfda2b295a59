import { expect, it } from 'vitest';
import { DIST, fileUrl, openFromDisk } from './testing/disk.ts';
import { visit } from './testing/tab.ts';

const WINDOWS = [
  [360, 640],
  [720, 340],
  [768, 1024],
  [1440, 900],
];

/** Runs in the page. The links and buttons in sight that are too low for a finger. */
function lowTargets() {
  return [...document.querySelectorAll('a, button')]
    .filter((target) => target.offsetHeight > 0 && target.offsetHeight < 44)
    .map((target) => target.textContent);
}

it('gives a game the whole window, and pauses it under the menu, also from disk', async () => {
  const tab = await openFromDisk(fileUrl(DIST, 'site/index.html'), { hasTouch: true });
  const { page, game, button } = tab;
  expect(await page.evaluate(lowTargets)).toEqual([]);
  await page.getByRole('link', { name: /^Pairs/ }).click();
  await button('Start').click();
  for (const [width, height] of WINDOWS) {
    await page.setViewportSize({ width, height });
    const scrollable = await page.locator('html').evaluate((root) => [root.scrollWidth, root.scrollHeight]);
    expect([await game.boundingBox(), scrollable]).toEqual([{ x: 0, y: 0, width, height }, [width, height]]);
  }

  await button(/^Card 1,/).click();
  await tab.pass(2000);
  await button('Menu').dblclick();
  await tab.pass(60_000);
  const link = new URL(await page.locator('#link').textContent());
  expect(link.searchParams.get('seed')).toBe((await tab.saved()).seed);
  expect(await page.getByRole('dialog').textContent()).toContain('only on this computer');
  expect(await page.getByRole('link', { name: /^Make a deck/ }).getAttribute('href')).toBe('deck.html');
  expect([await page.evaluate(lowTargets), await tab.violations()]).toEqual([[], []]);
  await tab.press('Escape');
  await button('Resume').click();
  expect(await game.locator('time').textContent()).toBe('0:02');
});

it('selects the link where a page has no clipboard', async () => {
  const before = () => delete Navigator.prototype.clipboard;
  const { page, button } = await visit('site/remember.html?seed=a', { before });
  await button('Menu').click();
  await button('Copy link').click();
  await page.getByText('selected for you to copy').waitFor();
  expect(await page.evaluate(() => `${getSelection()}`)).toBe(page.url());
});
