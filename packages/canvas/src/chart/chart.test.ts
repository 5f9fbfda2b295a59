import { range } from '@noggin/core/common/values';
import { expect, it } from 'vitest';
import { textWidth } from '../canvas.ts';
import { drawChart } from './chart.ts';

const PLAIN = { colors: 0, ascii: true, unstyled: true };

function chartOf(kind, series, high = 10) {
  return {
    kind,
    title: 'Title',
    labels: series[0].map((_, point) => `${point + 1}`),
    series: series.map((values, index) => ({ name: 'ABCDEF'[index], values })),
    low: 0,
    high,
    format: (value) => `${Math.round(value)}`,
  };
}

function draw(chart, width, height, cursor, capabilities = PLAIN) {
  return drawChart(chart, { width, height }, capabilities, cursor)
    .lines(capabilities)
    .map((line) => line.trimEnd());
}

it('draws bars to scale, with their values, the axes and a cursor', () => {
  expect(draw(chartOf('bars', [[2, 0, 6, undefined]]), 20, 8, 2)).toEqual([
    'Title  6',
    '10 |          |',
    '   |          6',
    ' 5 |         ###',
    '   |  2      ###',
    ' 0 | ###     ###',
    '   +----------^-----',
    '      1   2   3   4',
  ]);
});

it('tells six lines apart without colour, and gives each value at the cursor', () => {
  const levels = range(0, 5).map((series) => Array(30).fill(10 - 2 * series));
  const lines = draw(chartOf('lines', levels), 76, 15, 0);
  expect(lines[1].split(/ {2,}/)).toEqual(['1 A 10', '2 B 8', '3 C 6', '4 D 4', '5 E 2', '6 F 0']);
  const numbers = lines.slice(2, -2).map((line) => [...new Set(line.slice(4).match(/\d/g))].join(''));
  expect(numbers.filter(Boolean)).toEqual(['1', '2', '3', '4', '5', '6']);
});

it('leaves out a middle value that rounding would make untrue', () => {
  expect(draw(chartOf('lines', [[1, 2]], 5), 20, 8).join('\n')).not.toContain('3 |');
});

it('makes each column a target for the nearest point', () => {
  const canvas = drawChart(chartOf('lines', [[1, 2, 3]]), { width: 25, height: 8 }, PLAIN);
  expect([4, 8, 10, 18, 20, 24].map((x) => canvas.targetAt(x, 3))).toEqual([0, 0, 1, 1, 2, 2]);
});

it.each(['bars', 'lines'])('keeps %s inside the size, in ASCII too, for any number of points', (kind) => {
  for (const points of [0, 1, 2, 31, 200])
    for (const count of [1, 2, 6])
      for (const ascii of [true, false]) {
        const series = range(1, count).map((step) => range(1, points).map((point) => (point * step) % 13));
        const lines = draw(chartOf(kind, series), 40, 9, points ? points - 1 : undefined, {
          ...PLAIN,
          ascii,
        });
        expect(Math.max(...lines.map(textWidth))).toBeLessThanOrEqual(40);
        expect(/^[ -~]*$/.test(lines.join(''))).toBe(ascii);
        expect(lines.at(-1).split(' ').at(-1)).toBe(points ? `${points}` : '');
      }
});
