// A deck as its maker sees it: numbered rows that may be blank or faulty. Each edit gives a new draft.
import { InputError } from '@noggin/core';
import { type DeckCard, type DeckFace, visibleText } from '../../games/pairs/deck.ts';
import { MOST_PICTURES, MOST_ROWS } from './limits.ts';
import type { SheetRow } from './sheet.ts';
import { words } from './words/index.ts';

export type Side = 'card' | 'twin';

export const SIDES: readonly Side[] = ['card', 'twin'];

export interface Row extends Readonly<Record<Side, DeckFace>> {
  /** A row keeps its number when others go, so that it can still be found in the spreadsheet. */
  readonly number: number;
}

export interface Draft {
  readonly title: string;
  readonly rows: readonly Row[];
}

function rowOf({ number, cells: [card = '', twin = ''] }: SheetRow): Row {
  return { number, card: { label: card }, twin: { label: twin } };
}

export const EMPTY_DRAFT: Draft = {
  title: '',
  rows: [1, 2, 3].map((number) => rowOf({ number, cells: [] })),
};

export function isBlank({ label, image }: DeckFace): boolean {
  return !image && !visibleText(label);
}

export function filledRows({ rows }: Draft): Row[] {
  return rows.filter((row) => SIDES.some((side) => !isBlank(row[side])));
}

export function cardOf({ card, twin }: Row): DeckCard {
  return isBlank(twin) ? card : { ...card, twin };
}

export function draftOf(title: string, deck: readonly DeckCard[]): Draft {
  const rows = deck.map(({ twin = { label: '' }, ...card }, index) => ({ number: index + 1, card, twin }));
  return { title, rows };
}

/** New rows are numbered on from the last one. @throws InputError */
function append(title: string, rows: readonly Row[], added: readonly SheetRow[]): Draft {
  const count = rows.length + added.length;
  if (count > MOST_ROWS) throw new InputError(words.tooManyRows(count, MOST_ROWS));
  const last = rows.at(-1)?.number ?? 0;
  return {
    title,
    rows: [...rows, ...added.map(({ number, cells }) => rowOf({ number: last + number, cells }))],
  };
}

/** @throws InputError */
export function withSheet(draft: Draft, sheet: readonly SheetRow[], replace: boolean): Draft {
  return append(draft.title, replace ? [] : filledRows(draft), sheet);
}

/** @throws InputError */
export function withBlankRow({ title, rows }: Draft): Draft {
  return append(title, rows, [{ number: 1, cells: [] }]);
}

export function withoutRow(draft: Draft, number: number): Draft {
  return { ...draft, rows: draft.rows.filter((row) => row.number !== number) };
}

export function withFace(draft: Draft, number: number, side: Side, change: Partial<DeckFace>): Draft {
  const rows = draft.rows.map((row) =>
    row.number === number ? { ...row, [side]: { ...row[side], ...change } } : row,
  );
  return { ...draft, rows };
}

/** A picture needs a label to be read out, so an empty one is taken from the other card or the file. @throws InputError */
export function withPicture(
  draft: Draft,
  number: number,
  side: Side,
  image: string,
  fileName: string,
): Draft {
  const pictures = draft.rows.flatMap((row) => SIDES.filter((each) => row[each].image));
  if (pictures.length >= MOST_PICTURES) throw new InputError(words.picture.tooMany(MOST_PICTURES));
  const row = draft.rows.find((each) => each.number === number);
  const typed = row && [row[side], row.card, row.twin].map(({ label }) => label).find(visibleText);
  return withFace(draft, number, side, { image, label: typed ?? fileName.replace(/\.\w+$/, '') });
}
