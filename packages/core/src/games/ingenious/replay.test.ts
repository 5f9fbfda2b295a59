import { describe, expect, test } from 'vitest';
import { Match } from '../../match/match.ts';
import { ingenious } from './game.ts';

function pass(match, ms) {
  for (let left = ms; left > 0; left -= 20) {
    while (match.think());
    match.advance(20);
  }
}

function afterOwnMove() {
  const match = Match.start(ingenious, { players: 'North,bot:greedy,bot:balanced,bot:random' }, 'a');
  match.press('Enter');
  return match;
}

describe("bots' turns", () => {
  test("are hurried until a person's turn, and play the same", () => {
    const [hurried, calm] = [afterOwnMove(), afterOwnMove()];
    expect(hurried.scene).toMatchObject({ canHurry: true, canReplay: false });
    hurried.press('s');
    pass(hurried, 300);
    pass(calm, 5000);
    expect(hurried.record.moves).toEqual(calm.record.moves);
    expect([hurried.scene.canHurry, hurried.record.assisted]).toEqual([false, false]);
    for (const key of ['s', 'Enter']) hurried.press(key);
    pass(hurried, 800);
    expect(hurried.view.placements).toHaveLength(5);
  });

  test('are replayed tile by tile, with the scores as they were, and change nothing', () => {
    const match = afterOwnMove();
    pass(match, 5000);
    const { scene, record } = match;
    match.press('l');
    const seen = [];
    for (let tile = 0; tile < 4; tile++) {
      const { status, board, seats } = match.scene;
      const greedy = Math.round(Object.values(seats[1].score).reduce((sum, points) => sum + points));
      seen.push([status.split(' ')[1], board.placements.length, greedy > 0, board.preview]);
      match.advance(tile ? 1000 : 1200);
    }
    expect(seen).toEqual([
      ['Greedy', 1, false, undefined],
      ['Greedy', 2, true, undefined],
      ['Balanced', 3, true, undefined],
      ['Random', 4, true, undefined],
    ]);
    expect([match.scene, match.record.moves]).toEqual([scene, record.moves]);
  });

  test('stop being replayed as soon as the player acts', () => {
    const match = afterOwnMove();
    pass(match, 5000);
    for (const key of ['l', 'r']) match.press(key);
    expect(match.scene.board.placements).toHaveLength(4);
  });

  test('hide the tile during a replay, so Enter only ends that', () => {
    const match = afterOwnMove();
    pass(match, 5000);
    for (const key of ['l', 'Enter']) match.press(key);
    expect([match.view.placements.length, match.scene.board.preview?.fits]).toEqual([4, true]);
    match.press('Enter');
    expect(match.view.placements).toHaveLength(5);
  });
});

test('the move list has every tile with its player and points, and shrinks with an undo', () => {
  const match = afterOwnMove();
  pass(match, 5000);
  const { moves, seats } = match.scene;
  expect(moves.map(({ name }) => name)).toEqual(['North', 'Greedy', 'Balanced', 'Random']);
  expect(moves.map(({ placement }) => placement)).toEqual(match.view.placements);
  expect(moves.map(({ gain }) => gain)).toEqual(seats.map(({ score }) => score));
  match.undo();
  expect(match.scene.moves).toEqual([]);
});
