import { expect, it } from 'vitest';
import { en } from './en.ts';
import { listWords, ordinal, plural } from './en-grammar.ts';

it('counts, lists and ranks in British English', () => {
  expect([0, 1, 2].map((count) => plural(count, 'life', 'lives'))).toEqual(['0 lives', '1 life', '2 lives']);
  expect([[], ['a'], ['a', 2], ['a', 'b', 'c']].map((words) => listWords(words))).toEqual([
    '',
    'a',
    'a and 2',
    'a, b and c',
  ]);
  expect(listWords(['a', 'b', 'c'], 'or')).toBe('a, b or c');
  expect([1, 2, 3, 4, 11, 12, 13, 21, 112].map(ordinal).join(' ')).toBe(
    '1st 2nd 3rd 4th 11th 12th 13th 21st 112th',
  );
});

it("shows a moment on the player's own calendar, and nothing for what is no moment", () => {
  const moment = new Date(2026, 0, 2, 0, 5).toISOString();
  expect([en.day(moment), en.dayAndTime(moment), en.day(''), en.dayAndTime('soon')]).toEqual([
    '2026-01-02',
    '2026-01-02 00:05',
    '',
    '',
  ]);
});
