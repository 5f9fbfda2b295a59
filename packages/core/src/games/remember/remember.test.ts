import { expect, it } from 'vitest';
import { Match } from '../../match/match.ts';
import { remember } from './game.ts';
import { tileName } from './names.ts';
import { tapPoints } from './rules.ts';

function start(options = {}) {
  const match = Match.start(remember, options, 's');
  const sequences = [];
  match.subscribe(
    (played) => played?.events[0]?.type === 'shown' && sequences.push(played.events[0].sequence),
  );
  const listen = () => {
    while (match.skipWait());
    return sequences.at(-1);
  };
  const tap = (index, ms = 0) => {
    match.advance(ms);
    match.dispatch({ type: 'pick', index });
  };
  return { match, sequences, listen, tap };
}

it('pays for speed', () => {
  expect([0, 300, 1000, 2000, 9000].map(tapPoints)).toEqual([20, 20, 14, 5, 5]);
});

it.each([
  [6, 1000, 252],
  [9, 600, 714],
])('gives %i tiles at %i ms a tap %i points', (longest, ms, points) => {
  const { match, listen, tap } = start();
  for (let length = 3; length <= longest; length++) for (const tile of listen()) tap(tile, ms);
  expect(match.view.score).toBe(points);
});

it('never deals a tile twice in a row', () => {
  const { sequences, listen, tap } = start({ grid: 3 });
  for (let round = 0; round < 25; round++) for (const tile of listen()) tap(tile);
  expect(sequences.filter((tiles) => tiles.some((tile, index) => tile === tiles[index - 1]))).toEqual([]);
  expect(new Set(sequences.flat()).size).toBe(9);
});

it('takes a life and the round for a wrong tile, and ends after three', () => {
  const { match, sequences, listen, tap } = start();
  for (const lives of [2, 1, 0]) {
    const [first, second] = listen();
    tap(first);
    tap(first, 1000);
    expect(match.view).toMatchObject({ lives, score: 0, length: 3 });
    expect([match.scene.tiles[first].mark, match.scene.tiles[second].mark]).toEqual(['wrong', 'expected']);
  }
  listen();
  expect([new Set(sequences.map(String)).size, match.outcome.board]).toEqual([3, '4 by 4']);
});

it('blinks one tile at a time, in order, and drops input meanwhile', () => {
  const { match, sequences } = start();
  match.skipWait();
  const seen = [];
  for (let ms = 0; ms < 2100; ms += 10) {
    match.press('q');
    const lit = match.scene.tiles.flatMap(({ blink }, tile) => (blink > 0 ? [tile] : []));
    expect(lit.length).toBeLessThan(2);
    if (lit.length && lit[0] !== seen.at(-1)) seen.push(lit[0]);
    match.advance(10);
  }
  expect([seen, match.view.phase, match.view.taps, match.view.lives]).toEqual([
    sequences[0],
    'answering',
    0,
    3,
  ]);
});

it('deals afresh after a pause in the blinking, and only stops the clock in the answer', () => {
  const { match, sequences, listen, tap } = start();
  match.skipWait();
  match.pause();
  match.resume();
  const [first] = listen();
  match.advance(200);
  match.pause();
  match.advance(9000);
  match.resume();
  tap(first, 50);
  expect([sequences.map(({ length }) => length), match.record.moves.at(-1).ms]).toEqual([[3, 3], 250]);
});

it('shares the time of a typed line evenly, on a board of its own', () => {
  const { match, listen } = start();
  const line = listen().map((tile) => tileName(tile, 4).toLowerCase());
  expect(remember.dialogue.parse('a1 e1 a2', match.view, 0).refused).toContain('"e1" is not a tile');
  expect(remember.dialogue.parse('a1', match.view, 0).refused).toBe('The sequence has 3 tiles, not 1.');
  for (const move of remember.dialogue.parse(line.join(''), match.view, 3000)) match.play(move);
  while (!match.outcome) match.play({ type: 'tap', tile: (listen()[0] + 1) % 16, ms: 0 });
  expect(match.outcome).toMatchObject({ board: '4 by 4, line mode', standings: [{ text: '42 points' }] });
});

it.each([
  ['a bounce', [60]],
  ['a held key', [660, ...Array(60).fill(33)]],
])('takes %s for one tap', (_, waits) => {
  const { match, listen, tap } = start();
  const [first, second] = listen();
  for (const ms of [0, ...waits]) tap(first, ms);
  tap(second, 10);
  expect(match.view).toMatchObject({ lives: 3, taps: 2 });
});

it('takes no answer from a key that is held through the blinking', () => {
  const { match, sequences, tap } = start();
  match.skipWait();
  const [first, second] = sequences[0];
  for (let ms = 0; ms < 3000; ms += 30) tap(second, 30);
  tap(first, 30);
  expect(match.view).toMatchObject({ lives: 3, taps: 1 });
});

it('takes a tile that was pressed too early when it is pressed again', () => {
  const { match, sequences, tap } = start();
  match.skipWait();
  tap(sequences[0][0], 2050);
  tap(sequences[0][0], 200);
  expect(match.view.taps).toBe(1);
});
