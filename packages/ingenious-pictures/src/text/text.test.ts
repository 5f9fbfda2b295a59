import { range } from '@noggin/core/common/values';
import { cellCount, outerRing } from '@noggin/core/games/ingenious/geometry';
import { weakestColors } from '@noggin/core/games/ingenious/pieces';
import { COLORS } from '@noggin/core/ingenious';
import { expect, it } from 'vitest';
import { boardText, handText, movesText, PLAIN_SCALE, scaleFor, scoreTableText, scoreText } from './index.ts';
import { centerOf, SCALES } from './scale.ts';

const PLAIN = { colors: 0, ascii: true, unstyled: true };
const SHADED = { colors: 'true', ascii: false, unstyled: true };
const placement = { c0: 'red', d0: 0, a0: 0, c1: 'blue', d1: 1, a1: 0 };
const board = { players: 2, placements: [placement] };
const score = { orange: 3, red: 0, green: 18, yellow: 25, purple: 1, blue: 2 };
const seat = { name: 'A', score, weakest: weakestColors(score), active: false };
const gain = (points) => ({ ...Object.fromEntries(COLORS.map((color) => [color, 0])), ...points });

it('shows walled cells, no wall inside a tile, the last tile and the start cells', () => {
  const lines = boardText(board, PLAIN_SCALE, PLAIN).lines({ ...PLAIN, ascii: false });
  expect(lines.slice(8, 13).map((line) => line.slice(16, 27))).toEqual([
    '┴─┬─┴─┬─┴─┬',
    '  │‹B›│   │',
    '┬─┴─╮ ╰─┬─┴',
    '│   │‹R›│  ',
    '┴─┬─┴─┬─┴─┬',
  ]);
  expect(
    lines
      .join('')
      .match(/\(\w\)/g)
      .join(''),
  ).toBe('(B)(O)(G)(Y)(R)(P)');
});

it('closes the gap between the hexagons of a tile, and no other', () => {
  const scale = { across: 8, down: 3, margin: 2 };
  const sideBySide = { players: 2, placements: [{ ...placement, a1: 2 }], recent: 0 };
  const line = boardText(sideBySide, scale, SHADED).lines({ ...SHADED, unstyled: false })[17];
  const between = line.slice(line.indexOf('▲'), line.indexOf('★'));
  expect(between).not.toContain('█');
  expect(line.slice(line.indexOf('★'))).toContain('█');
});

it('gives the smallest cells an outline, a symbol in the middle and both of their brackets', () => {
  const scale = scaleFor(outerRing(6), { width: 58, height: 19 });
  const scene = { players: 6, placements: [placement] };
  const plain = boardText(scene, scale, PLAIN).lines(PLAIN).join('\n');
  expect(plain.match(/\(\w\)|<\w>/g).join('')).toBe('(B)(O)<B>(G)<R>(Y)(R)(P)');
  expect(plain.match(/\\_\//g)).toHaveLength(cellCount(6) - 8);
  const shaded = boardText({ ...scene, recent: 0 }, scale, SHADED).lines(SHADED);
  expect(shaded.slice(8, 10).join()).toMatch(/▐★ .* ▲▌/);
});

it('draws the smallest hexagon as far above its symbol as below', () => {
  const { x, y } = centerOf(0, outerRing(2), PLAIN_SCALE);
  const lines = boardText(board, PLAIN_SCALE, SHADED).lines(SHADED);
  // The lower block is in the cell's colour above the symbol, and in that of the ground below it.
  expect([y - 1, y, y + 1].map((row) => lines[row][x])).toEqual(['▂', '▲', '▆']);
});

it.each(SCALES)('has every cell under its own click target at $across×$down', (scale) => {
  const canvas = boardText({ ...board, players: 6 }, scale, SHADED);
  const cells = range(0, cellCount(6) - 1);
  const centers = cells.map((cell) => centerOf(cell, outerRing(6), scale));
  expect(centers.map(({ x, y }) => canvas.targetAt(x, y))).toEqual(cells);
  expect(canvas.lines(SHADED)[centers[0].y][centers[0].x]).toBe('▲');
});

it.each([
  [6, 58, 20, '3×1'],
  [2, 58, 21, '4×1'],
  [2, 58, 23, '4×2'],
  [6, 128, 43, '6×2'],
  [2, 128, 43, '8×3'],
  [6, 178, 57, '8×3'],
  [2, 178, 57, '12×5'],
])('gives %i players in %i×%i cells of %s', (players, width, height, expected) => {
  const { across, down } = scaleFor(outerRing(players), { width, height });
  expect(`${across}×${down}`).toBe(expected);
});

it('marks the weakest colour and the chosen tile without colour', () => {
  const tracks = scoreText(seat, 36, PLAIN).lines(PLAIN);
  expect(tracks.filter((line) => line.includes('<'))).toEqual([' R  red    .....................  0<']);
  const hand = handText([{ c0: 'red', c1: 'blue' }, undefined], 0, { width: 27, height: 3 }, PLAIN);
  expect(hand.lines(PLAIN)[0].trim()).toBe('1[ R--B ]2 ::::::');
});

it('tells the scores and the last turns of players with long names in 20 columns', () => {
  const seats = [
    { ...seat, name: 'Alexandria One', lastTurn: { gain: gain({ red: 3, blue: 2 }) } },
    { ...seat, name: 'Alexandria Two', lastTurn: { gain: gain({ red: 3, blue: 9 }), swapped: true } },
    { ...seat, name: 'New', score: gain({}), weakest: COLORS, active: true },
  ];
  expect(scoreTableText(seats, 20, 2, PLAIN).lines(PLAIN)).toEqual([
    '   O  R  G  Y  P  B ',
    '  Alexan.One R+3 B+2',
    '   3  0<18 25  1  2 ',
    '  Ale.wo +12 swapped',
    '   3  0<18 25  1  2 ',
    '> New               ',
    '   0  0  0  0  0  0 ',
  ]);
});

it('lists the page of moves that ends where it is told', () => {
  const moves = [
    { name: 'North', placement, gain: gain({}) },
    { name: 'South', placement, gain: gain({ red: 2 }) },
    { name: 'South', gain: gain({}), text: 'new hand' },
    { name: 'North', placement, gain: gain({}) },
  ];
  expect(movesText(moves, 3, { width: 28, height: 2 }, PLAIN).lines(PLAIN)).toEqual([
    '  2 R B  South           R+2',
    '  3      South      new hand',
  ]);
});
