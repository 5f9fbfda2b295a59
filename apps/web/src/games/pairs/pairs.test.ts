import { FACES } from '@noggin/core/pairs';
import { expect, it } from 'vitest';
import { cursorInSight, expectResult, MEANS, start, startBy } from '../../e2e/testing/play.ts';
import { embed } from '../../e2e/testing/tab.ts';
import { faceSvg } from './pictures.ts';

it.each(MEANS)('plays a whole game by %s', async (means) => {
  const byKeys = means === 'keyboard';
  const tab = await startBy(means, '<noggin-pairs seed="x" cards="6" players="1"></noggin-pairs>');
  const turn = async (card) => {
    if (!byKeys) await tab.button(new RegExp(`^Card ${card + 1},`)).click();
    else
      await tab.press(
        'ArrowLeft',
        'ArrowLeft',
        card < 3 ? 'ArrowUp' : 'ArrowDown',
        ...Array(card % 3).fill('ArrowRight'),
        'Enter',
      );
    return /card \d: ([\w ]+)\./.exec(await tab.said())?.[1];
  };
  const faces = [];
  for (let card = 0; card < 6; card++) faces.push(await turn(card));
  await tab.pass(1300);
  for (const card of [...faces.keys()].sort((a, b) => faces[a].localeCompare(faces[b]))) await turn(card);
  await expectResult(tab, /^All 3 pairs/);
});

it("plays a page's own deck, as text", async () => {
  const { game, button, said, heard } = await embed('<noggin-pairs players="1" seed="x"></noggin-pairs>');
  await game.evaluate((element) => {
    element.deck = [
      { label: '<i>dog', twin: { label: 'Hund' } },
      { label: 'star', twin: { label: 'a star', image: 'site/icon.svg' } },
    ];
    element.newGame();
  });
  const labels = [];
  for (let card = 1; card <= 4; card++) {
    await button(new RegExp(`^Card ${card},`)).click();
    labels.push(/card \d: ([^.]+)/.exec(await said())[1]);
  }
  expect([labels.sort(), await game.locator('i').count(), await heard('error')]).toEqual([
    ['<i>dog', 'Hund', 'a star', 'star'],
    0,
    [],
  ]);
});

it('draws both faces of a pair under reduced motion', async () => {
  const { game, button, said, pass } = await start(
    '<noggin-pairs cards="4" players="1" seed="x"></noggin-pairs>',
  );
  for (let twin = 2; !(await said()).includes('A pair!'); twin++) {
    await pass(1300);
    for (const card of [1, twin]) await button(new RegExp(`^Card ${card},`)).click();
  }
  await pass(400);
  expect(await game.locator('.cards .card:not(.back)').count()).toBe(2);
});

it('keeps the focus on a card that has left, and says what became of it', async () => {
  const { game, press, pass, said } = await start(
    '<noggin-pairs cards="4" players="1" seed="x"></noggin-pairs>',
  );
  const moves = [['ArrowRight'], ['ArrowDown'], ['ArrowRight', 'ArrowDown']];
  while (!(await said()).includes('A pair!')) {
    await press('ArrowUp', 'ArrowLeft', 'Enter', ...moves.pop(), 'Enter');
    await pass(1300);
  }
  expect(await game.locator(':focus').getAttribute('aria-label')).toMatch(
    /^Card \d, row \d, column \d: taken$/,
  );
});

it.each(['Start', 'Resume'])('turns no card with a double click on %s', async (name) => {
  const { button, saved, pass } = await embed('<noggin-pairs cards="36"></noggin-pairs>');
  if (name === 'Resume') for (const first of ['Start', 'Pause']) await button(first).click();
  await pass(600);
  await button(name).dblclick({ position: { x: 200, y: 20 } });
  expect([(await saved()).moves, await button('Pause').count()]).toEqual([[], 1]);
});

it('turns no card with a double tap on Start', async () => {
  const { page, button, saved, pass } = await embed('<noggin-pairs></noggin-pairs>', {
    hasTouch: true,
    isMobile: true,
    viewport: { width: 360, height: 640 },
  });
  const { x, y } = await button('Start').boundingBox();
  for (const nudge of [0, 8]) {
    await page.touchscreen.tap(x + 40 + nudge, y + 20);
    await pass(120);
  }
  expect([(await saved()).moves, await button('Pause').count()]).toEqual([[], 1]);
});

it('keeps the cursor in sight in a low window', async () => {
  expect(await cursorInSight('<noggin-pairs cards="52"></noggin-pairs>', ':focus')).toEqual([true, true]);
});

it('has a drawing of its own for each face', () => {
  const drawings = FACES.map((_, face) => faceSvg(face));
  expect(new Set(drawings.filter(Boolean)).size).toBe(FACES.length);
});
