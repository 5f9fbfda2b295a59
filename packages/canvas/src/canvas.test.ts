import { expect, it } from 'vitest';
import { Bars } from './bars.ts';
import { Canvas, fit, fitEnds, textWidth } from './canvas.ts';

const PLAIN = { colors: 0, ascii: true, unstyled: true };

it('measures wide characters, and never leaves half of one', () => {
  const canvas = new Canvas(5, 1);
  canvas.write(0, 0, '北😀北');
  canvas.write(1, 0, 'x');
  expect([canvas.lines(PLAIN), fit('北北北', 4), fit('é', 2)]).toEqual([[' x😀 '], '北… ', 'é ']);
});

it('cuts strips beside a wide character, and never through one', () => {
  const canvas = new Canvas(7, 2);
  canvas.write(0, 0, 'a北bcde');
  canvas.write(0, 1, 'ab北cde');
  expect(canvas.strips(2, PLAIN)).toEqual([
    { width: 4, lines: ['a北b', 'ab北'] },
    { width: 2, lines: ['cd', 'cd'] },
    { width: 1, lines: ['e', 'e'] },
  ]);
});

it('keeps the end of a long name, in any width', () => {
  expect(['Alexandria the First', 'Alexandria the Third', 'Al'].map((name) => fitEnds(name, 11))).toEqual([
    'Alexa…First',
    'Alexa…Third',
    'Al         ',
  ]);
  for (const width of [1, 2, 3, 4, 9]) expect(textWidth(fitEnds('北'.repeat(24), width))).toBe(width);
});

it('draws bars to an eighth of a row, from below or from above', () => {
  const canvas = new Canvas(3, 2);
  const bars = new Bars(canvas);
  bars.add(0, 3 / 4, 2, 'red');
  bars.add(1, -1, 1 + 1 / 8, 'red');
  bars.add(3, 0, 1, 'red');
  bars.draw();
  const lines = canvas.lines({ colors: 16, ascii: false }).map((line) => line.replaceAll('\u001B', ''));
  expect(lines).toEqual(['[31m▂█[0m ', '[97m[41m [0m[7m[31m▇[0m ']);
});
