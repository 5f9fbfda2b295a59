import { expect, it } from 'vitest';
import { Match } from '../match/match.ts';
import { ingenious } from './game.ts';
import { cellAt } from './geometry.ts';

it('starts on a space that fits, and previews what placing will score', () => {
  const match = Match.start(ingenious, {}, 's', { reducedMotion: true });
  match.hint();
  while (match.think());
  const { placement, points, fits } = match.scene.board.preview;
  match.press('Enter');
  expect([fits, match.view.placements]).toEqual([true, [placement]]);
  expect(Object.values(match.scene.seats[0].score).reduce((sum, each) => sum + each)).toBe(
    points[0] + points[1],
  );
});

it('says why a tile does not fit', () => {
  const match = Match.start(ingenious, {}, 's');
  match.dispatch({ type: 'point', index: 0 });
  expect(match.scene.board.preview).toMatchObject({
    fits: false,
    text: expect.stringContaining('must touch a start cell'),
  });
  match.press('Enter');
  expect([match.notice, match.view.placements]).toEqual([
    expect.stringContaining('must touch a start cell'),
    [],
  ]);
});

it('rotates through the directions that fit, and flips in place', () => {
  const match = Match.start(ingenious, {}, 's');
  const cells = () => ['d0', 'a0', 'd1', 'a1'].map((key) => match.scene.board.preview.placement[key]);
  expect(new Set([...'rrrrrr'].map((key) => match.press(key) && `${cells()}`)).size).toBe(5);
  const [d0, a0, d1, a1] = cells();
  match.press('f');
  expect(cells()).toEqual([d1, a1, d0, a0]);
});

it('aims with one tap and places with a second', () => {
  const match = Match.start(ingenious, {}, 's');
  const counts = [1, 2].map(() => {
    match.dispatch({ type: 'pick', index: cellAt(4, 4) });
    return match.view.placements.length;
  });
  expect(counts).toEqual([0, 1]);
});

it('covers a hand until its owner is ready', () => {
  const match = Match.start(ingenious, { players: 'A,B,bot:greedy' }, 's');
  const shown = () => match.scene.hand.filter(Boolean).length;
  const counts = [shown()];
  for (let press = 0; press < 4; press++) counts.push(match.press('Enter') && shown());
  expect(counts).toEqual([0, 6, 0, 6, 0]);
});
