import { textWidth } from '@noggin/canvas';
import { Match } from '@noggin/core';
import { Listeners } from '@noggin/core/common/listeners';
import { range } from '@noggin/core/common/values';
import { ingenious } from '@noggin/core/ingenious';
import { renderToString } from 'ink';
import { createElement } from 'react';
import { expect, it } from 'vitest';
import { AppContext } from '../../screen/app-context.ts';
import { Hotspots } from '../../screen/input/hotspots.ts';
import { en as words } from '../../words/en.ts';
import { ingeniousView } from './view.tsx';
import { en } from './words/en.ts';

const { Table, example } = ingeniousView(en);
const context = {
  capabilities: { colors: 0, ascii: true, unstyled: true },
  session: { practice: true },
  router: { keys: new Listeners(), hotspots: new Hotspots() },
  words,
};

/** A table's room in windows from 80×24 to 200×60. */
const SIZES = [
  [79, 21],
  [79, 47],
  [99, 27],
  [119, 37],
  [139, 43],
  [149, 43],
  [199, 21],
  [199, 57],
];

function linesOf(players, width, height) {
  const names = range(1, players).map((seat) => `Alexandria the Great ${seat}`);
  const match = Match.start(ingenious, { players: names.join() }, 'x');
  match.press('Enter');
  const table = createElement(Table, { scene: match.scene, size: { width, height }, scroll: 0 });
  return renderToString(createElement(AppContext, { value: context }, table), { columns: 300 }).split('\n');
}

function expectWhole(players, width, height) {
  const lines = linesOf(players, width, height);
  const text = lines.join('\n');
  expect(lines.length, text).toBeLessThanOrEqual(height);
  expect(Math.max(...lines.map(textWidth)), text).toBeLessThanOrEqual(width);
  for (const seat of range(1, players)) expect(text).toMatch(new RegExp(`Alex.* ${seat}\\b`));
  expect(text.match(/[A-Z]--[A-Z]|\d\|[ []*[A-Z]/g).length, text).toBeGreaterThanOrEqual(6);
  expect(text).toMatch(/Scores \w+/);
  expect(lines.at(-1), text).toContain('M moves');
}

it.each(range(2, 6))('fits the board, the names, the hand and the words for %i in any window', (players) => {
  for (const [width, height] of SIZES) expectWhole(players, width, height);
});

it('shows the scores of each of three players once, and the moves, in 80×24', () => {
  const text = linesOf(3, 79, 21).join('\n');
  expect(text.match(/Alex\D*\d/g).map((name) => name.at(-1))).toEqual(['1', '2', '3']);
  expect(text).toContain('No moves yet.');
});

it('fits under the text of a lesson in 80×24', () => expectWhole(2, 79, 18));

it("draws the help's example in seven rows, with the tile and what it scores from", () => {
  const lines = example(ingenious.example().scene, context.capabilities).lines(context.capabilities);
  expect(lines).toHaveLength(7);
  expect(lines[3]).toContain('.G.-.G.[ G - R ].R.-.R.  B');
});
