import { describe, expect, it } from 'vitest';
import { Random } from '../../common/random.ts';
import { range } from '../../common/values.ts';
import { moveByArrow } from '../../definition/layout.ts';
import { readPlacement } from './engine/codes.ts';
import { gainOf, legalSpaces } from './engine/placements.ts';
import { Position } from './engine/position.ts';
import boards from './fixtures/boards.json' with { type: 'json' };
import neighbours from './fixtures/neighbours.json' with { type: 'json' };
import { boardLayout, cellCount, locate, neighbor } from './geometry.ts';

const name = (cell) => (cell === undefined ? null : `${locate(cell).d},${locate(cell).a}`);
const deal = (rules, players) => Position.deal(rules, players, Random.fromSeed('s'));

it('has its sizes', () => {
  expect(range(2, 6).map(cellCount)).toEqual([91, 127, 169, 217, 271]);
});

it('knows the neighbours of every cell', () => {
  const found = range(0, 270).map((cell) => [
    name(cell),
    range(0, 5).map((direction) => name(neighbor(6, cell, direction))),
  ]);
  expect(Object.fromEntries(found)).toEqual(neighbours);
});

it('offers a first tile 54, 102 and 144 spaces', () => {
  expect([2, 3, 4].map((players) => legalSpaces(deal('classic', players)).length)).toEqual([54, 102, 144]);
});

it.each(['rows', 'columns'])('lets the arrows reach every cell, drawn in %s', (lines) => {
  const layout = boardLayout(6, lines);
  const reached = new Set([0]);
  for (const cell of reached)
    for (const key of ['Up', 'Down', 'Left', 'Right']) reached.add(moveByArrow(layout, cell, `Arrow${key}`));
  expect(reached.size).toBe(271);
});

describe.each(boards)(
  'a recorded $rules board of $players players',
  ({ rules, players, moves, spacesAtEnd }) => {
    it('has the same spaces and gains', () => {
      const position = deal(rules, players);
      moves.forEach(({ spaces, placement, gain }, index) => {
        position.player.opened = index >= players;
        const code = readPlacement(players, placement);
        const scored = Object.entries(gainOf(position, code)).filter(([, points]) => points);
        expect([legalSpaces(position).length, Object.fromEntries(scored)]).toEqual([spaces, gain]);
        position.board.lay(code);
      });
      expect([legalSpaces(position).length, position.board.spaces]).toEqual([spacesAtEnd, spacesAtEnd]);
    });
  },
);
