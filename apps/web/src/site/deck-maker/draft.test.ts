import { expect, it } from 'vitest';
import {
  EMPTY_DRAFT,
  filledRows,
  withBlankRow,
  withFace,
  withoutRow,
  withPicture,
  withSheet,
} from './draft.ts';
import { remarksOn } from './remarks.ts';
import { readSheet } from './sheet.ts';

const draftOf = (text, onto = EMPTY_DRAFT) => withSheet(onto, readSheet(text, 'comma'), false);
const remarks = (draft) => remarksOn(filledRows(draft)).map(({ side, fault, text }) => [side, fault, text]);

it('names every bad row by a number that outlasts the rows before it', () => {
  const draft = draftOf(
    `gone,weg\ndog,Hund\n\n,Katze\nhound, Hund\nowl\n${'x'.repeat(201)},y\n,Maus\nsame,same`,
  );
  expect(remarks(withoutRow(draft, 1))).toEqual([
    ['card', true, 'Row 4 has a match, but its first card is empty.'],
    ['twin', true, expect.stringMatching(/^Row 5 repeats "Hund" from row 2/)],
    ['twin', false, expect.stringMatching(/^Row 6 has no match/)],
    ['card', true, expect.stringMatching(/^Row 7 has a text of 201 characters/)],
    ['card', true, expect.stringMatching(/^Row 8 /)],
  ]);
});

it('finds nothing wrong with one column, or with a blank row', () => {
  expect(remarks(withBlankRow(draftOf('dog\ncat')))).toEqual([]);
});

it('numbers a second list on from the first, up to the limit', () => {
  const first = draftOf('dog\ncat');
  expect(draftOf('owl', first).rows.map(({ number }) => number)).toEqual([1, 2, 3]);
  expect(() => draftOf('a\n'.repeat(499), first)).toThrow('501 rows');
});

it('labels a picture after the other card or its file, and misses a label that is erased', () => {
  const beside = withPicture(withBlankRow(draftOf('dog')), 1, 'twin', 'data:', 'IMG_1.jpg');
  const draft = withPicture(beside, 2, 'card', 'data:', 'owl.png');
  expect([draft.rows[0].twin.label, draft.rows[1].card.label]).toEqual(['dog', 'owl']);
  expect(remarks(withFace(draft, 1, 'twin', { label: ' ' }))[0][2]).toMatch(/^Row 1 needs a word/);
});

it('takes a hundred pictures, and no more', () => {
  let draft = draftOf('a\n'.repeat(101));
  for (let number = 1; number <= 100; number++) draft = withPicture(draft, number, 'card', 'data:', 'a.png');
  expect(() => withPicture(draft, 101, 'card', 'data:', 'a.png')).toThrow('at most 100 pictures');
});
