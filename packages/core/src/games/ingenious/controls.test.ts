import { describe, expect, it } from 'vitest';
import { Match } from '../../match/match.ts';
import { ingenious } from './game.ts';
import { cellAt, halves } from './geometry.ts';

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

const cellsOf = (placement) => halves(placement).map(({ cell }) => cell);
const aimedCells = (match) => cellsOf(match.scene.board.preview.placement);

it('takes a first tap on the waiting tile as aiming, and a second on either half as placing', () => {
  const match = Match.start(ingenious, {}, 's');
  const [first, second] = aimedCells(match);
  match.dispatch({ type: 'choose', tile: 2 });
  match.dispatch({ type: 'pick', index: first });
  expect(match.view.placements).toEqual([]);
  match.dispatch({ type: 'pick', index: second });
  expect(match.view.placements.map(cellsOf)).toEqual([[first, second]]);
});

describe('a mouse', () => {
  const TARGET = cellAt(4, 4);
  /** Moves to each cell after each wait. */
  function travel(match, ...steps) {
    for (const [ms, index] of steps) {
      match.advance(ms);
      match.dispatch({ type: 'hover', index });
    }
  }

  it.each([
    [
      'in one sweep',
      [
        [150, 3],
        [15, 2],
        [15, 1],
        [15, undefined],
      ],
    ],
    [
      'with a halt on the way',
      [
        [900, 3],
        [15, 2],
        [400, 1],
        [15, undefined],
      ],
    ],
    [
      'and crosses it again',
      [
        [900, 3],
        [15, undefined],
        [2000, 2],
        [15, 1],
        [15, undefined],
      ],
    ],
  ])('leaves the tile where it rested when it goes off the board %s', (_, steps) => {
    const match = Match.start(ingenious, {}, 's');
    travel(match, [0, 5], [15, TARGET], ...steps);
    expect(aimedCells(match)[0]).toBe(TARGET);
  });

  it('takes a short rest off its way for a new aim', () => {
    const match = Match.start(ingenious, {}, 's');
    travel(match, [0, TARGET], [1500, cellAt(4, 20)], [150, 0], [15, cellAt(5, 8)], [15, undefined]);
    expect(aimedCells(match)[0]).toBe(cellAt(4, 20));
  });

  it("has the tile under it after the others' turns, so that a click places", () => {
    const match = Match.start(ingenious, { players: 3 }, 's');
    match.press('Enter');
    travel(match, [0, 0]);
    match.advance(3000);
    match.dispatch({ type: 'pick', index: 0 });
    expect(match.view.placements[3]).toMatchObject({ d0: 0, a0: 0 });
  });

  it('aims anew by resting again, and keeps a rotation that came after its rest', () => {
    const match = Match.start(ingenious, {}, 's');
    travel(match, [0, 5], [5000, TARGET], [400, TARGET]);
    match.press('r');
    const rotated = aimedCells(match);
    travel(match, [10, 3], [15, undefined]);
    expect([aimedCells(match), rotated[0]]).toEqual([rotated, TARGET]);
  });

  it('leaves a hint on the board with its reason, and finds it again by either half', () => {
    const match = Match.start(ingenious, {}, 's');
    match.hint();
    while (match.think());
    const { placement } = match.scene.board.preview;
    travel(match, [0, 0]);
    expect([match.scene.board.hint, aimedCells(match)[0]]).toEqual([placement, 0]);
    expect(match.caption).toMatch(/^Hint: this .*, and scores \d \w+/);
    expect(match.notice).toMatch(/^Hint: \w+ \d,\d+ /);
    travel(match, [15, cellsOf(placement)[1]]);
    expect(match.scene.board.preview.placement).toEqual(placement);
  });

  it('leaves a refusal on the board with its reason, in words without coordinates', () => {
    const match = Match.start(ingenious, {}, 's');
    const taken = cellAt(5, 0);
    travel(match, [0, taken]);
    match.dispatch({ type: 'pick', index: taken });
    travel(match, [15, TARGET]);
    expect([match.caption, cellsOf(match.scene.board.refused)[0]]).toEqual([
      'A tile needs two free cells.',
      taken,
    ]);
    match.press('r');
    expect([match.caption, match.scene.board.refused]).toEqual(['', undefined]);
  });
});

it('never opens a covered hand for a hint or an undo', () => {
  const match = Match.start(ingenious, { players: 'A,B' }, 's');
  for (const key of ['Enter', 'Enter', 'h']) match.press(key);
  while (match.think());
  expect([match.scene.step, match.scene.hand.filter(Boolean), match.record.assisted]).toEqual([
    'uncover',
    [],
    false,
  ]);
  expect(match.notice).toBe('B, show your hand before you ask for a hint.');
  match.press('u');
  expect([match.view.placements, match.scene.hand.filter(Boolean)]).toEqual([[], []]);
  expect(match.caption).toBe('Move taken back. A, show your hand when you are ready.');
});
