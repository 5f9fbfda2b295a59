import { Match } from '@noggin/core';
import { ingenious } from '@noggin/core/ingenious';
import { starblind } from '@noggin/core/starblind';
import { describe, expect, it } from 'vitest';
import { embed } from './testing/stage.ts';

const { secret } = starblind.rules.setup({ stars: 4, colors: 6 }, 'x');
const COLOR = { R: 'red', G: 'green', B: 'blue', Y: 'yellow', M: 'magenta', C: 'cyan' };

// By keyboard, the players below know only what is announced.
describe.each(['pointer', 'keyboard'])('a whole game by %s', (means) => {
  const byKeys = means === 'keyboard';

  async function start(markup) {
    const stage = await embed(markup);
    if (byKeys) await stage.press('Tab', 'Tab', 'Enter');
    else await stage.button('Start').click();
    return stage;
  }

  async function expectResult(stage, headline) {
    await stage.pass(2500);
    expect(await stage.game.locator('h3:focus').textContent()).toMatch(headline);
    expect(await stage.heard('end')).toMatchObject([{ record: { seed: 'x' } }]);
    expect(await stage.violations()).toEqual([]);
  }

  it('StarBlind', async () => {
    const stage = await start('<noggin-starblind seed="x" name="<b>North"></noggin-starblind>');
    for (const code of ['CCMM', secret]) {
      if (byKeys) await stage.press(...code, 'Enter');
      else
        for (const name of [...[...code].map((letter) => COLOR[letter]), 'Guess'])
          await stage.button(name).click();
      if (code !== secret) expect(await stage.said()).toMatch(/^CCMM: \d green, \d yellow. Guess 2/);
    }
    await expectResult(stage, 'You won in 2 guesses!');
    expect(await stage.game.locator('table').textContent()).toMatch(/<b>North.*Personal best!/s);
  });

  it('Pairs', async () => {
    const stage = await start('<noggin-pairs seed="x" cards="6" players="1"></noggin-pairs>');
    const turn = async (card) => {
      if (!byKeys) await stage.button(new RegExp(`^Card ${card + 1},`)).click();
      else
        await stage.press(
          'ArrowLeft',
          'ArrowLeft',
          card < 3 ? 'ArrowUp' : 'ArrowDown',
          ...Array(card % 3).fill('ArrowRight'),
          'Enter',
        );
      return /card \d: ([\w ]+)\./.exec(await stage.said())?.[1];
    };
    const faces = [];
    for (let card = 0; card < 6; card++) faces.push(await turn(card));
    await stage.pass(1300);
    for (const card of [...faces.keys()].sort((a, b) => faces[a].localeCompare(faces[b]))) await turn(card);
    await expectResult(stage, /^All 3 pairs/);
  });

  it('Remember Me', async () => {
    const stage = await start('<noggin-remember seed="x" grid="3"></noggin-remember>');
    const keys = { A1: '1', B1: '2', C1: '3', A2: 'q', B2: 'w', C2: 'e', A3: 'a', B3: 's', C3: 'd' };
    for (let round = 0; round < 4; round++) {
      while (!(await stage.said()).startsWith('Remember')) await stage.pass(500);
      const tiles = (await stage.said()).match(/[A-C]\d/g);
      await stage.pass(tiles.length * 700);
      expect(await stage.said()).toContain('Your turn');
      for (const tile of round ? [tiles[1]] : tiles)
        await (byKeys ? stage.press(keys[tile]) : stage.button(new RegExp(`^${tile}`)).click());
    }
    await expectResult(stage, /^\d+ points!/);
  });

  it('Ingenious', async () => {
    const stage = await start('<noggin-ingenious seed="x" players="North,bot:greedy"></noggin-ingenious>');
    await stage.press('r');
    expect(await stage.said()).toMatch(/^\w+ 4,0 \w+ \d,\d+\. Scores/);
    while (!(await stage.heard('end')).length) {
      if ((await stage.said()).includes('Swap your hand?'))
        await (byKeys ? stage.press('y') : stage.button('Swap').click());
      else await (byKeys ? stage.press('Enter') : stage.button('Place').click());
      await stage.pass(4000);
    }
    await expectResult(stage, /wins!/);
    expect(Match.load(ingenious, await stage.saved()).outcome).toEqual((await stage.heard('end'))[0].outcome);
  });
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
