import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '@noggin/testing/command';
import { describe, expect, it } from 'vitest';
import { GAME_IDS, PROFILES } from './testing/profiles.ts';
import { embed, visit } from './testing/tab.ts';

const overflow = (element) =>
  element.scrollWidth - element.clientWidth + document.documentElement.scrollWidth - innerWidth;

describe.each([
  ['light', 1280],
  ['dark', 320],
])('in %s at %i px', (colorScheme, width) => {
  const settings = { colorScheme, viewport: { width, height: 800 } };

  it.each(GAME_IDS)('every screen of %s fits and satisfies axe', async (name) => {
    const tab = await embed(
      `<noggin-${name} ${PROFILES[name].largest} name="${'W'.repeat(24)}"></noggin-${name}>`,
      settings,
    );
    const steps = [[], ['Help'], ['Back', 'Start'], ['Pause'], ['Scores']];
    for (const buttons of steps) {
      for (const label of buttons) await tab.button(label).click();
      if (buttons.includes('Start')) await tab.press(...'rgbymcwk', 'Enter');
      expect([buttons, await tab.violations(), await tab.game.evaluate(overflow)]).toEqual([buttons, [], 0]);
    }
    expect(await tab.game.locator('header, main, nav, footer, form').count()).toBe(0);
  });

  it.each(['index', 'pairs', 'scores', 'state'])(
    "the site's %s page fits and satisfies axe",
    async (name) => {
      const { page, violations } = await visit(`site/${name}.html`, settings);
      expect([await violations(), await page.locator('main').evaluate(overflow)]).toEqual([[], 0]);
    },
  );
});

it('blinks under reduced motion and forced colours, and flips a card at once', async () => {
  const { game, button, pass } = await embed(
    '<noggin-remember></noggin-remember><noggin-pairs></noggin-pairs>',
    { scripts: ['all'], forcedColors: 'active' },
  );
  await button('Start').last().click();
  await button(/^Card 1,/).click();
  expect(
    await button(/^Card 1,/)
      .locator('.back')
      .count(),
  ).toBe(0);
  await button('Start').click();
  await pass(1300);
  const glows = await game
    .locator('.tile')
    .evaluateAll((tiles) =>
      tiles
        .map((tile) => getComputedStyle(tile, '::after'))
        .map(({ opacity, content }) => `${opacity} ${content[1]}`),
    );
  expect(glows.filter((glow) => !glow.startsWith('0 '))).toEqual(['1 ●']);
});

it('takes its theme from the attribute and from custom properties', async () => {
  const { game } = await embed('<noggin-pairs theme="dark"></noggin-pairs>', { colorScheme: 'light' });
  const background = () =>
    game.locator('[part=frame]').evaluate((frame) => getComputedStyle(frame).backgroundColor);
  expect(await background()).toBe('rgb(25, 24, 32)');
  await game.evaluate((element) => element.style.setProperty('--noggin-background', 'navy'));
  expect(await background()).toBe('rgb(0, 0, 128)');
});

describe('the site', () => {
  it("keeps each game's seed in its address", async () => {
    const { page, button, saved } = await visit('site/remember.html?seed=a+b');
    await button('Start').click();
    expect((await saved()).seed).toBe('a b');
    await button('Pause').click();
    await button('New game').click();
    expect(new URL(page.url()).searchParams.get('seed')).toBe((await saved()).seed);
    expect((await saved()).seed).not.toBe('a b');
  });

  it('deals the same game from a shared address', async () => {
    const { page, button, saved } = await visit('site/pairs.html');
    await page.getByLabel('Cards').first().selectOption('8');
    await page.getByLabel('Players').selectOption('1');
    await button('Start').click();
    const first = await saved();
    const friend = await visit(`site/pairs.html${new URL(page.url()).search}`);
    await friend.button('Start').click();
    expect([await friend.saved(), first.options.cards]).toEqual([first, 8]);
  });

  it('shows a pasted state or game, or what is wrong with it', async () => {
    const { page, button, pass } = await visit('site/state.html');
    await page.getByRole('textbox').fill('<player><board players=9/></player>');
    expect(await page.getByRole('alert').textContent()).toContain('line 1, column 16');
    await page
      .getByRole('textbox')
      .fill(readFileSync(join(root, 'apps/terminal/src/storage/fixtures/format-1/farm.jsonl'), 'utf8'));
    await button('Step').click();
    await button('Play').click();
    await pass(2000);
    expect(await page.getByRole('slider').inputValue()).toBe('3');
  });
});
