import { expect, it } from 'vitest';
import { isInSight } from '../e2e/testing/play.ts';
import { embed } from '../e2e/testing/tab.ts';

const PHONE = { viewport: { width: 360, height: 640 } };

it('is offered once, is read out, and is no game to the page', async () => {
  const { page, game, button, press, pass, said, saved, heard, violations } = await embed(
    '<noggin-ingenious></noggin-ingenious>',
    PHONE,
  );
  await button('Teach me').click();
  expect(await said()).toMatch(/^Lesson 1 of 7: Place a tile\. Your first tile/);
  await game.evaluate((element) => Object.assign(element, { players: 3 }).updateComplete);
  for (const key of ['h', 'Enter']) {
    await pass(600);
    await press(key);
  }
  expect([await said(), await button('Next').evaluate(isInSight), await violations()]).toEqual([
    expect.stringContaining('Your first point'),
    true,
    [],
  ]);
  await pass(600);
  await press('Enter');
  expect(await said()).toMatch(/^Lesson 2 of 7/);
  expect([await saved(), await heard('start'), await heard('move')]).toEqual([undefined, [], []]);

  await button('Leave the lesson').click();
  expect(await page.getByLabel('Players').inputValue()).toBe('3');
  expect([await button('Teach me').count(), await button('Lesson').count()]).toEqual([0, 1]);
});

it("lets the player's own game wait, and gives way to the page's calls", async () => {
  const { game, button, saved, heard, pass } = await embed('<noggin-ingenious seed="x"></noggin-ingenious>');
  for (const name of ['No thanks', 'Start']) await button(name).click();
  const own = await saved();
  for (const method of ['restart', 'newGame']) {
    for (const name of ['Pause', 'Lesson']) {
      await pass(600);
      await button(name).click();
    }
    expect(await saved()).toMatchObject({ seed: 'x', options: own.options });
    await game.evaluate((element, name) => element[name](), method);
    expect(await button('Leave the lesson').count()).toBe(0);
  }
  expect([(await saved()).seed === 'x', (await heard('start')).length]).toEqual([false, 3]);
});
