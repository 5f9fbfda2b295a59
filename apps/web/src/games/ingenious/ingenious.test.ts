import { Match } from '@noggin/core';
import { ingenious } from '@noggin/core/ingenious';
import { expect, it } from 'vitest';
import { cursorInSight, expectResult, MEANS, start, startBy } from '../../e2e/testing/play.ts';
import { embed } from '../../e2e/testing/tab.ts';

it.each(MEANS)('plays a whole game by %s', async (means) => {
  const byKeys = means === 'keyboard';
  const tab = await startBy(
    means,
    '<noggin-ingenious seed="x" players="North,bot:greedy"></noggin-ingenious>',
  );
  await tab.press('r');
  expect(await tab.said()).toMatch(/^\w+ 4,0 \w+ \d,\d+\. Scores/);
  while (!(await tab.heard('end')).length) {
    if ((await tab.said()).includes('Swap your hand?'))
      await (byKeys ? tab.press('y') : tab.button('Swap').click());
    else await (byKeys ? tab.press('Enter') : tab.button('Place').click());
    await tab.pass(4000);
  }
  await expectResult(tab, /wins!/);
  expect(Match.load(ingenious, await tab.saved()).outcome).toEqual((await tab.heard('end'))[0].outcome);
});

it("plays a page's own strategy", async () => {
  const { game, press, pass, saved, button } = await embed('<noggin-ingenious></noggin-ingenious>');
  await game.evaluate((element) => {
    element.strategy = { place: async (view) => view.legalPlacements()[0] };
  });
  await button('Start').click();
  await press('Enter');
  await pass(1000);
  expect(await saved()).toMatchObject({
    options: { players: [{}, { bot: 'custom' }] },
    moves: [{ type: 'place' }, { type: 'place' }],
  });
});

it("chooses a tile with AZERTY's unshifted digits, and still opens the help", async () => {
  const { strike, button } = await start('<noggin-ingenious></noggin-ingenious>');
  await strike('Digit3', '"');
  expect(await button(/^3:/).getAttribute('aria-pressed')).toBe('true');
  await strike('KeyM', '?');
  await strike('KeyM', '?', { repeat: true });
  expect(await button('Back').count()).toBe(1);
});

it('keeps the cursor in sight in a low window', async () => {
  expect(await cursorInSight('<noggin-ingenious players="6"></noggin-ingenious>', '[data-aimed]')).toEqual([
    true,
    true,
  ]);
});
