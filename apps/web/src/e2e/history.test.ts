import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import STORED from './fixtures/local-storage-1.json' with { type: 'json' };
import { GAME_IDS } from './testing/profiles.ts';
import { guess } from './testing/starblind.ts';
import { embed } from './testing/tab.ts';

const PAGE = '<noggin-starblind></noggin-starblind><noggin-stats></noggin-stats>';
const open = (settings) => embed(PAGE, { scripts: ['starblind', 'stats'], ...settings });

async function win(tab, start = 'Start') {
  await tab.button(start).click();
  await guess(tab);
}

async function exported({ page, button }) {
  const [download] = await Promise.all([page.waitForEvent('download'), button('Export').click()]);
  return readFileSync(await download.path());
}

async function importing({ page }, buffer, report) {
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'games.json', mimeType: 'application/json', buffer });
  await page.getByText(report).waitFor();
}

const stored = ({ page }) => page.evaluate(() => ({ ...localStorage }));
const count = (items, kind) => Object.keys(items).filter((key) => key.startsWith(`noggin:${kind}:`)).length;

/** Runs in the page, and leaves no room for one more character. */
function fillStorage() {
  let filler = '';
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try {
      localStorage.setItem('filler', filler + 'x'.repeat(size));
      filler += 'x'.repeat(size);
    } catch {}
  }
}

it('reviews a game with one key from its result, and again from the history', async () => {
  const tab = await open();
  await win(tab);
  await tab.press('r');
  await tab.pass(500);
  await tab.game.getByText('You found one code among 1,296 in 1 guess.').waitFor();
  expect(await tab.violations()).toEqual([]);
  await tab.press('Escape');
  await tab.button('Play again').waitFor();

  await tab.button('History').click();
  await tab.button(/^StarBlind 1 guess/).click();
  await tab.pass(500);
  await tab.page.getByRole('dialog').getByText('You found one code').waitFor();
  expect(await tab.violations()).toEqual([]);
});

it('moves released and new games to another browser, once, and refuses a cut file whole', async () => {
  const from = await open({ before: `Object.assign(localStorage, ${JSON.stringify(STORED)})` });
  await win(from, 'Start a new game');
  const file = await exported(from);
  const to = await open();
  await importing(to, file.subarray(0, -20), 'cut short');
  expect(await stored(to)).toEqual({});
  await importing(to, file, /Added \d+ finished games/);
  const once = await stored(to);
  await importing(to, file, 'No game was new.');
  expect(await stored(to)).toEqual(once);
  for (const tab of [from, to]) await tab.button('History').click();
  const list = ({ page }) => page.locator('[part=history]').innerText();
  expect(await list(to)).toBe(await list(from));
  expect([count(once, 'result'), count(once, 'record')]).toEqual([count(STORED, 'result') + 1, 1]);
});

it('drops the oldest records, and no result, when the storage is full', async () => {
  const tab = await open();
  await win(tab);
  for (let game = 0; game < 5; game++) await win(tab, 'Play again');
  const oldestFirst = Object.entries(await stored(tab))
    .filter(([key]) => key.includes(':record:'))
    .sort(([, a], [, b]) => a.localeCompare(b));
  await tab.page.evaluate(fillStorage);
  await win(tab, 'Play again');
  const after = await stored(tab);
  const kept = oldestFirst.map(([key]) => key in after);
  expect([count(after, 'result'), kept[0], kept.at(-1)]).toEqual([7, false, true]);
  expect(kept).toEqual(kept.toSorted());
  await tab.game.getByText('Storage is full').waitFor();
});

it('takes back an import whose results do not fit, with the records that gave way to it', async () => {
  const file = await exported(
    await open({ before: `Object.assign(localStorage, ${JSON.stringify(STORED)})` }),
  );
  const tab = await open();
  await win(tab);
  await tab.page.evaluate(fillStorage);
  const before = await stored(tab);
  await importing(tab, file, /can't be stored: this browser's storage .* is full/);
  expect(await stored(tab)).toEqual(before);
});

it.each(GAME_IDS)('steps through a released record of %s in noggin-replay', async (id) => {
  const samples = readFileSync(
    new URL(`../../../../packages/core/src/fixtures/format-1/${id}.jsonl`, import.meta.url),
    'utf8',
  );
  const { record } = JSON.parse(samples.split('\n')[0]);
  const { game, press } = await embed('<noggin-replay></noggin-replay>');
  await game.evaluate((element, source) => Object.assign(element, { source }), record);
  await game.getByText('The start').waitFor();
  await game.getByRole('group', { name: 'Review' }).focus();
  await press('ArrowRight', 'End');
  expect(await game.locator('.step-head small').textContent()).toMatch(/ (\d+) of \1$/);
});
