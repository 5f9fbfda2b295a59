import { Canvas } from '@noggin/canvas';
import { Match } from '@noggin/core';
import { range } from '@noggin/core/common/values';
import { pairs } from '@noggin/core/pairs';
import { KEYS } from '@noggin/testing/terminal';
import { expect, it } from 'vitest';
import { open } from '../../e2e/testing/open.ts';
import { drawCard } from './cards.ts';
import { spreadCards } from './spread.ts';
import { drawExample, drawTable } from './table.ts';
import { en } from './words/en.ts';

it('plays Pairs by arrows, by a letter and a digit, and by mouse', async () => {
  const { deal } = pairs.rules.setup({ cards: 4, delay: 0, players: [] }, 'x');
  const twin = deal.findLastIndex(({ face }) => face === deal[0].face);
  const terminal = open('pairs --cards 4 --players North,South --seed x --no-animation');
  await terminal.see('North, turn a card');
  terminal.type(`\r${twin % 2 ? KEYS.right : ''}${twin > 1 ? KEYS.down : ''}\r`);
  await terminal.see('▌ 1 pair');
  const [third, fourth] = ['B1', 'A2', 'B2'].filter((_, index) => index + 1 !== twin);
  terminal.type(third[0].toLowerCase());
  expect(await terminal.see(`type the digit after ${third[0]}`)).toContain(` ${third} `);
  terminal.type(third[1]);
  await terminal.see('find its twin');
  terminal.type(fourth[0]);
  await terminal.click(` ${fourth} `);
  expect(await terminal.see('North wins!')).toMatch(
    /North +▐.*1st {2}North {2}2 pairs.*2nd {2}South {2}0 pairs/s,
  );
});

it.each([
  [79, 20],
  [99, 26],
  [149, 42],
  [199, 56],
])(
  'lays every count of cards whole and labelled in %i×%i, over most of its width or height',
  (width, height) => {
    const ascii = { colors: 0, ascii: true, unstyled: true };
    for (const cards of range(4, 52, 2)) {
      for (const players of [1, 6]) {
        const canvas = drawTable(
          Match.start(pairs, { cards, players }, 'x').scene,
          { width, height },
          ascii,
          en,
        );
        const text = canvas.lines(ascii).join('\n');
        expect(text.match(/[+#][-=]+[+#]/g).length).toBeGreaterThanOrEqual(2 * cards);
        expect(text).toMatch(/ A +B.*^ *1 .*^ *2 /ms);
        expect(text).not.toMatch(/[-=][+#]{2}[-=]/);
        const filled = Math.max(canvas.width / width, canvas.height / height);
        expect(filled, `${cards} cards`).toSatisfy((part) => part > 0.8 && part <= 1);
      }
    }
  },
);

it('gives 52 cards nine columns, so that they grow in a tall and narrow window', () => {
  const { coordinates, card } = spreadCards(52, { width: 79, height: 49 }, { colors: 'true', ascii: false });
  expect(coordinates.columns).toHaveLength(9);
  expect(card).toEqual({ width: 8, height: 6 });
});

it("shows a pair and two patterned backs in the help's example", () => {
  const ascii = { colors: 0, ascii: true, unstyled: true };
  const lines = drawExample(pairs.example().scene, ascii).lines(ascii);
  expect(lines[2]).toBe('|   AA   ||\\ /%%\\ /||   AA   ||\\ /%%\\ /|');
});

it.each(['true', 0])('keeps a card of any size in its place as it turns, with %s colours', (colors) => {
  const capabilities = { colors, ascii: false, unstyled: true };
  const picture = { face: 0, label: 'apple' };
  for (const height of range(3, 12)) {
    for (const width of range(4, 2 * height + 2, 2)) {
      for (const turned of [0, 0.2, 0.35, 0.5, 0.6, 0.8, 1]) {
        const canvas = new Canvas(width + 2, height + 2);
        drawCard(canvas, { x: 1, y: 1, width, height }, { turned, picture }, false, capabilities);
        expect(canvas.lines(capabilities).join('\n')).toMatch(/^ +\n( .* \n)+ +$/);
      }
    }
  }
});
