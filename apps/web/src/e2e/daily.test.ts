import { pairs } from '@noggin/core/pairs';
import { expect, it } from 'vitest';
import { guess } from './testing/starblind.ts';
import { embed, visit } from './testing/tab.ts';

const DAILY = '<noggin-starblind daily></noggin-starblind>';
const HOUR = 3_600_000;

/** The clock of a test starts a minute into 1970 in UTC, which is just after 14:00 the day before in Honolulu. */
const HONOLULU = { timezoneId: 'Pacific/Honolulu' };

it("deals by the player's own calendar, and shares a text that gives nothing away", async () => {
  const tab = await embed(DAILY, HONOLULU);
  await tab.page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => (window.copied = text);
  });
  expect(await tab.violations()).toEqual([]);
  await tab.button('Start').click();
  await guess(tab);
  expect(await tab.heard('start')).toMatchObject([{ daily: '1969-12-31' }]);
  expect((await tab.saved()).seed).toBe('noggin-daily-1969-12-31');
  await tab.button('Share').click();
  await tab.game.getByText('Copied.').waitFor();
  expect(await tab.page.evaluate('copied')).toBe('Noggin StarBlind 1969-12-31\nSolved in 1 guess\n●●●●');
  expect(await tab.violations()).toEqual([]);

  await tab.page.reload();
  await tab.button('See your result').click();
  expect(await tab.game.locator('.lead').innerText()).toContain('Streak: 1 day');
});

it('turns to the new deal in a tab left open overnight, and counts a game for the day on which it began', async () => {
  const tab = await embed(DAILY, HONOLULU);
  await tab.page.clock.fastForward(24 * HOUR);
  await tab.game.getByText('Daily 1970-01-01').waitFor();
  await tab.button('Start').click();
  await guess(tab, false);
  await tab.page.clock.fastForward(12 * HOUR);
  await guess(tab);
  await tab.button('Daily deal').click();
  await guess(tab);
  expect(await tab.game.locator('.share').innerText()).toMatch(/1970-01-02\n.*Streak: 2 days/s);
});

it('shows on the front page what is left, and keeps a daily game through a reload', async () => {
  const tab = await visit('site/index.html');
  await tab.page.getByText('4 left to play').waitFor();
  await tab.page.locator('#daily-starblind').click();
  await tab.button('Start').click();
  await guess(tab, false);
  await tab.page.reload();
  await tab.button('Continue the daily deal').click();
  await guess(tab);
  expect((await tab.saved()).moves).toHaveLength(2);
  await tab.page.goBack();
  await tab.page.getByText('3 left to play').waitFor();
});

it.each([
  ['<noggin-starblind daily="2999-01-01">', 'not out yet'],
  ['<noggin-starblind daily="soon">', 'a real day'],
  [`<noggin-pairs daily deck='[{"label":"a"},{"label":"b"}]'>`, 'deck of your own'],
])('refuses %s', async (markup, cause) => {
  const { game } = await embed(markup);
  expect(await game.getByRole('alert').textContent()).toContain(cause);
});

it('plays under the name that was typed, and goes on when a setting changes', async () => {
  const tab = await embed('<noggin-pairs daily storage-key="none"></noggin-pairs>');
  await tab.page.getByLabel('Name 1').fill('South');
  await tab.button('Start').click();
  await tab.game.evaluate((element) => Object.assign(element, { cards: 8 }).updateComplete);
  expect(await tab.heard('start')).toMatchObject([{ options: { cards: 20, players: [{ name: 'South' }] } }]);
});

it('offers the next opponent after a win', async () => {
  const tab = await embed('<noggin-pairs cards="4" seed="x" players="North,bot:perfect"></noggin-pairs>');
  await tab.button('Start').click();
  const record = await tab.saved();
  const { deal } = pairs.rules.setup(record.options, 'x');
  const moves = [0, 1].flatMap((pair) =>
    deal.flatMap((each, card) => (each.pair === pair ? { type: 'flip', card } : [])),
  );
  await tab.game.evaluate((element, won) => element.load(won), { ...record, moves });
  await tab.pass(3000);
  await tab.button('Take on master').click();
  expect((await tab.saved()).options.players).toMatchObject([{ name: 'North' }, { bot: 'master' }]);
});
