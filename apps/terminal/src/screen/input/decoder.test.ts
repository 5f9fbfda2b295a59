import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { InputDecoder } from './decoder.ts';

const ESC = '\u001B';
const raw = (text) => Buffer.from(text, 'latin1');
const click = (x, y) => ({ type: 'click', x, y });

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Each step is a chunk of input, or milliseconds of silence. A long silence follows the last. */
function decode(...steps) {
  const inputs = [];
  const decoder = new InputDecoder((input) => inputs.push(input.key ?? input));
  for (const step of steps) {
    if (typeof step === 'number') vi.advanceTimersByTime(step);
    else decoder.write(Buffer.from(step));
  }
  vi.runAllTimers();
  return inputs;
}

it('splits keys that arrive together', () => {
  expect(decode(`rg${ESC}[A${ESC}OB${ESC}[1;5Cä北😀\u007F\r\n`)).toEqual([
    'r',
    'g',
    'ArrowUp',
    'ArrowDown',
    'ArrowRight',
    ...'ä北😀',
    'Backspace',
    'Enter',
  ]);
});

it('takes Esc as a key alone, twice, before a sequence and before a later letter', () => {
  expect(decode(ESC)).toEqual(['Escape']);
  expect(decode(ESC + ESC)).toEqual(['Escape', 'Escape']);
  expect(decode(`${ESC}${ESC}[B`)).toEqual(['Escape', 'ArrowDown']);
  expect(decode(ESC, 150, 'q')).toEqual(['Escape', 'q']);
});

describe.each([
  ['Shift+Tab', `${ESC}[Z`, ['Shift+Tab']],
  ['Shift+Tab on the Linux console', `${ESC}\t`, ['Shift+Tab']],
  ['Delete', `${ESC}[3~`, ['Delete']],
  ['a character of four bytes', '😀', ['😀']],
  ['a click and its release', `${ESC}[<0;3;4M${ESC}[<0;3;4m`, [click(2, 3), { type: 'release', x: 2, y: 3 }]],
  ['a move of the mouse', `${ESC}[<35;3;4M`, [{ type: 'hover', x: 2, y: 3 }]],
  ['the wheel', `${ESC}[<65;1;1M`, ['WheelDown']],
  [
    'a legacy click and its release',
    `${ESC}[M q$${ESC}[M#q$`,
    [click(80, 3), { type: 'release', x: 80, y: 3 }],
  ],
  ["the right button's release", `${ESC}[<2;3;4m`, []],
  ['a legacy wheel', `${ESC}[M\`qq`, ['WheelUp']],
  ['a legacy click with a byte above 127', raw(`${ESC}[M \u00E8q`), [click(199, 80)]],
  ['a legacy click in UTF-8', `${ESC}[M \u00E8q`, [click(199, 80)]],
  ['a legacy click beyond the last column that it can name', `${ESC}[M \0q`, []],
  ["rxvt's mouse report", `${ESC}[32;10;5M`, []],
  ['a mouse report that lacks a number', `${ESC}[<0;3M`, []],
  ['F2 on the Linux console', `${ESC}[[B`, []],
  ['F2 with Shift', `${ESC}O2Q`, []],
  ['a keypad key', `${ESC}Oq`, []],
  ['Alt+Q', `${ESC}q`, []],
  ['Alt+Enter', `${ESC}\r`, []],
  ['Alt with a character of two bytes', `${ESC}ä`, []],
  ['a reply with an intermediate', `${ESC}[?2026;2$y`, []],
  ['a reply that ends like an arrow', `${ESC}[>1;2A`, []],
  ['a key report with colons', `${ESC}[113:81;2:1u`, []],
  ['an eight-bit CSI', raw('\u009B?62;4c'), []],
  ['an OSC reply that a bell ends', `${ESC}]11;rgb:ffff/0000/0000\u0007`, []],
  ['an OSC reply with a title', `${ESC}]lquit 北${ESC}\\`, []],
  ['a DCS reply', `${ESC}P>|XTerm(390)${ESC}\\`, []],
  ['an APC reply', `${ESC}_Gi=1;OK${ESC}\\`, []],
  ['a bracketed paste', `${ESC}[200~q\r${ESC}[A${ESC}[201~`, []],
  ['a long bracketed paste', `${ESC}[200~${'q'.repeat(300)}${ESC}[201~`, []],
  ['a long CSI', `${ESC}[${'1'.repeat(300)}A`, []],
  ['an unused control character', '\u0001', []],
  ['bytes that are not UTF-8', raw('\u00FF\u0080\u00E4'), []],
])('%s', (_, sent, expected) => {
  const bytes = Buffer.from(sent);

  it('is read whole, between two keys', () => {
    expect(decode(Buffer.concat([raw('a'), bytes, raw('b')]))).toEqual(['a', ...expected, 'b']);
  });

  it('is read the same with 50 ms after each byte', () => {
    expect(decode(...[...bytes].flatMap((byte) => [[byte], 50]), 'b')).toEqual([...expected, 'b']);
  });
});

it('finishes a mouse report however late its rest comes', () => {
  expect(decode(`${ESC}[<0;`, 5000, '3;', 5000, '4M')).toEqual([click(2, 3)]);
  expect(decode(`${ESC}[`, 5000, '<0;3;4M')).toEqual([click(2, 3)]);
});

it('does not type the rest of a sequence whose start has already counted as Esc', () => {
  expect(decode(ESC, 500, '[<0;3;4M')).toEqual(['Escape', click(2, 3)]);
  expect(decode(ESC, 500, '[M#qq')).toEqual(['Escape', { type: 'release', x: 80, y: 80 }]);
  expect(decode(ESC, 500, 'OQ')).toEqual(['Escape']);
  expect(decode(ESC, 500, ']11;rgb:0/0/0\u0007')).toEqual(['Escape']);
});

it('takes keys again soon after Alt with a key that begins a control string', () => {
  expect(decode(`${ESC}P`, 150, 'q')).toEqual(['q']);
});

describe.each(['[', 'O', '[<0;1', '[M ', ']11;rgb', '[200~text'])(
  'after ESC %s, which never ends',
  (start) => {
    it('takes keys again after a silence', () => {
      expect(decode(ESC + start, 1000, 'q')).toEqual(['q']);
    });

    it('takes Ctrl-C at once', () => {
      expect(decode(ESC + start, '\u0003')).toEqual(['Control+C']);
    });
  },
);

it('drops a control string of ten megabytes, and goes on', () => {
  expect(decode(`${ESC}]52;`, ...Array(160).fill('q'.repeat(65_536)), '\u0007b')).toEqual(['b']);
});
