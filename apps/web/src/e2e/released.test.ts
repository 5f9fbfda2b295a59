// The fixture is the local storage of a browser in which release 0.1.0 was played. People have the same: never edit it.
import { expect, it } from 'vitest';
import STORED from './fixtures/local-storage-1.json' with { type: 'json' };
import { embed } from './testing/tab.ts';

const WORDS = Object.entries({ dog: 'koira', cat: 'kissa', bird: 'lintu', fish: 'kala' }).map(
  ([label, twin]) => ({ label, twin: { label: twin } }),
);

function open(name, attributes = '') {
  return embed(`<noggin-${name} ${attributes}></noggin-${name}>`, {
    before: `Object.assign(localStorage, ${JSON.stringify(STORED)})`,
  });
}

const namesIn = (place) =>
  place.getByRole('cell', { name: /^(Aino|Bo|Cleo|Dev|Eero|Fay|Gus|Hana|Ivo|Juno|Kai)\b/ }).allInnerTexts();

async function expectToContinue({ button, saved }, key, added = []) {
  const { game, seed, options, moves } = JSON.parse(STORED[key]);
  await button(/^Continue/).click();
  expect(await saved()).toMatchObject({ game, seed, options, moves: [...moves, ...added] });
}

it('shows every result, and those of games without bots on their boards and in their order', async () => {
  const { game } = await open('scores');
  const boards = {
    'StarBlind: 4 stars, 6 colours': ['Bo', 'Aino'],
    'Pairs: 6 cards, alone': ['Cleo'],
    'Pairs: 8 cards, 2 players': ['Eero', 'Dev'],
    'Remember Me: 3 by 3': ['Gus'],
    'Ingenious: classic, 2 players': ['Ivo', 'Hana'],
  };
  const againstBots = ['Fay', 'Juno'];
  expect((await namesIn(game)).sort()).toEqual([...Object.values(boards).flat(), ...againstBots].sort());
  for (const [title, expected] of Object.entries(boards)) {
    const names = await namesIn(game.getByRole('table', { name: title, exact: true }));
    expect(names.filter((name) => !againstBots.includes(name))).toEqual(expected);
  }
});

it('keeps the results of a second storage key apart', async () => {
  const { game } = await open('scores', 'storage-key="club"');
  expect(await namesIn(game)).toEqual(['Kai']);
});

it.each(['starblind', 'pairs', 'ingenious'])('continues the save of %s', async (name) => {
  await expectToContinue(await open(name), `noggin:${name}`);
});

it('continues the save of remember, with a new sequence for the round that was left', async () => {
  await expectToContinue(await open('remember'), 'noggin:remember', [{ type: 'redeal' }]);
});

it('continues the save of a second storage key', async () => {
  await expectToContinue(await open('starblind', 'storage-key="club"'), 'club:starblind');
});

it("continues a save that was made with the page's own deck", async () => {
  const tab = await open('pairs', 'storage-key="club"');
  await tab.game.evaluate((element, deck) => Object.assign(element, { deck }).updateComplete, WORDS);
  await expectToContinue(tab, 'club:pairs');
  await tab.button(/^Card 2\b/).click();
  expect(await tab.said()).toContain('cat');
});

it.each([
  ['', 'North'],
  ['storage-key="club"', 'Kai'],
])('deals a new game to the last name used %s', async (attributes, name) => {
  const { button, saved } = await open('starblind', attributes);
  await button(/^Start/).click();
  expect((await saved()).options.players).toMatchObject([{ name }]);
});
