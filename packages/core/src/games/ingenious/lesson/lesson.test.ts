import { describe, expect, test } from 'vitest';
import { Match } from '../../../match/match.ts';
import { legalPlacements } from '../engine/placements.ts';
import { ingenious } from '../game.ts';
import { weakestColors } from '../pieces.ts';
import { positionOf } from '../view.ts';
import { en } from '../words/en.ts';
import { STEPS } from './steps.ts';

const { options, steps } = ingenious.lesson();

/** Every state in which a step can be finished, and how many legal moves it turns down on the way. */
function explore(name) {
  const { game, isDone } = steps[STEPS.findIndex((step) => step.name === name)];
  const found = { ends: [], missed: 0 };
  const visit = (state) => {
    const view = game.rules.view(state, 0);
    if (isDone(view)) return found.ends.push(state.position);
    const moves =
      view.phase === 'swap'
        ? [{ type: 'swap' }, { type: 'keep' }]
        : legalPlacements(positionOf(view)).map((placement) => ({ type: 'place', ...placement }));
    const next = moves.flatMap((move) => game.rules.apply(state, move).state ?? []);
    expect(next).not.toEqual([]);
    found.missed += moves.length - next.length;
    next.forEach(visit);
  };
  visit(game.rules.setup(options, ''));
  return found;
}

const RED = 1;
const GREEN = 2;
const YELLOW = 3;

describe('what each step says is true, however it is solved', () => {
  test.each([
    ['place', ({ seats }) => seats[0].score.some(Boolean)],
    ['lines', ({ seats }) => seats[0].score[RED] === 5],
    ['stops', ({ seats }) => seats[0].score[YELLOW] === 3],
    ['weakest', ({ seats }) => seats[0].score[GREEN] > 2],
    ['bonus', ({ seats }) => seats[0].score[RED] === 18 && seats[0].score[GREEN] > 2],
    ['swap', ({ seats }) => seats[0].hand.some((tile) => tile >> 3 === GREEN || (tile & 7) === GREEN)],
    [
      'end',
      (position) => {
        const [own, rival] = position.seats.map(({ score }) => score.reduce((sum, points) => sum + points));
        return position.phase === 'over' && position.places()[0] === 1 && own < rival;
      },
    ],
  ])('%s', (name, holds) => {
    const { ends, missed } = explore(name);
    expect(ends.filter((position) => !holds(position))).toEqual([]);
    expect(missed).toBeGreaterThan(0);
    expect(en.lesson.steps[name].tasks).toHaveLength(STEPS.find((step) => step.name === name).goals.length);
  });
});

test('no step is solved by Enter alone', () => {
  const solved = steps.filter(({ game, isDone }) => {
    const match = Match.start(game, options, '');
    match.press('Enter');
    return isDone(match.view);
  });
  expect(solved.map(({ title }) => title)).toEqual([]);
});

test('a miss costs nothing, and says why, and a hint aims at the answer', () => {
  const match = Match.start(steps[3].game, options, '');
  expect(weakestColors(match.view.seats[0].score)).toEqual(['green']);
  match.press('Enter');
  expect(match.caption).toMatch(/^Your weakest colour would stay at 2/);
  expect(match.record.moves).toEqual([]);
  for (const key of ['h', 'Enter']) match.press(key);
  expect(match.scene).toMatchObject({ status: en.lesson.steps.weakest.done, step: 'wait', canHurry: false });
});

test("the help's picture scores what its caption says", () => {
  const { scene, caption } = ingenious.example();
  expect(scene.board.preview).toMatchObject({ fits: true, points: [3, 2] });
  expect(caption).toMatch(/red half scores 3.*green half scores 2/);
});
