import { expect, it } from 'vitest';
import { decodeInput } from './input.ts';

const keys = (text, final) => decodeInput(text, final).inputs.map((input) => input.key ?? input);

it('splits keys that arrive together', () => {
  expect(keys('rg\u001B[A\u001BOB\u001B[1;5C😀\u007F\r\n')).toEqual([
    'r',
    'g',
    'ArrowUp',
    'ArrowDown',
    'ArrowRight',
    '😀',
    'Backspace',
    'Enter',
  ]);
});

it('holds back a sequence that is cut off, and takes a lone escape as the key', () => {
  expect(decodeInput('a\u001B[<0;1').rest).toBe('\u001B[<0;1');
  expect(keys('\u001B', true)).toEqual(['Escape']);
  expect(keys('\u001B\u001B[B')).toEqual(['Escape', 'ArrowDown']);
});

it('reads the mouse, and drops what it does not know', () => {
  expect(keys('\u001B[<35;3;4M\u001B[<0;3;4M\u001B[<0;3;4m\u001B[<65;1;1M\u001B[200~\u0001')).toEqual([
    { type: 'hover', x: 2, y: 3 },
    { type: 'click', x: 2, y: 3 },
    'WheelDown',
  ]);
});
