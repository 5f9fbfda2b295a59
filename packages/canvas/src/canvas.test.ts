import { expect, it } from 'vitest';
import { Canvas, fit } from './canvas.ts';

const PLAIN = { colors: 0, ascii: true, unstyled: true };

it('measures wide characters, and never leaves half of one', () => {
  const canvas = new Canvas(5, 1);
  canvas.write(0, 0, '北😀北');
  canvas.write(1, 0, 'x');
  expect([canvas.lines(PLAIN), fit('北北北', 4), fit('é', 2)]).toEqual([[' x😀 '], '北… ', 'é ']);
});
