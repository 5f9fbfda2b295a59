// Reads what a spreadsheet puts on the clipboard or in a CSV file.
import { InputError } from '@noggin/core';
import { decodeText } from '@noggin/core/common/decode';
import Papa from 'papaparse';
import { LARGEST_SHEET, MEGABYTE, MOST_ROWS } from './limits.ts';
import { words } from './words/index.ts';

/** No sheet holds the last of these, so it leaves each line whole. */
export const SEPARATORS = { tab: '\t', semicolon: ';', comma: ',', none: '\x1f' } as const;

export type Separator = keyof typeof SEPARATORS;

export interface SheetRow {
  /** As the spreadsheet numbers it: from 1, and counting blank rows. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** Excel's own first line, which names the separator and is not shown as a row. */
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*\n/i;

const SAMPLE_ROWS = 50;

/** The text of a CSV file. @throws InputError */
export async function openSheet(file: File): Promise<string> {
  if (file.size > LARGEST_SHEET)
    throw new InputError(words.sheet.largeFile(file.name, LARGEST_SHEET / MEGABYTE));
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (text.includes('\0')) throw new InputError(words.sheet.notText(file.name));
  if (text.includes('\ufffd')) throw new InputError(words.sheet.notUnicode(file.name));
  if (!text.trim()) throw new InputError(words.sheet.emptyFile(file.name));
  return text.replace(/\r\n?/g, '\n');
}

/** Where quotation marks don't pair up, they are taken as text, and `badRow` is the first row with such marks. */
function parse(text: string, separator: Separator): { lines: string[][]; badRow?: number } {
  const body = text.replace(SEPARATOR_LINE, '');
  const settings = { delimiter: SEPARATORS[separator], newline: '\n' } as const;
  const { data, errors } = Papa.parse<string[]>(body, settings);
  if (!errors[0]) return { lines: data };
  const plain = Papa.parse<string[]>(body, { ...settings, fastMode: true });
  return { lines: plain.data, badRow: (errors[0].row ?? 0) + 1 };
}

function isFilled(cells: readonly string[]): boolean {
  return cells.some((cell) => cell.trim());
}

/**
 * The separator that splits the most lines, if it splits half of them. Labels often hold commas, so a comma loses a tie.
 * Papa Parse's own guess gives up at one row without a second cell, and prefers whatever makes the most columns.
 */
export function guessSeparator(text: string): Separator {
  const names = Object.keys(SEPARATORS) as Separator[];
  const declared = names.find((name) => SEPARATORS[name] === SEPARATOR_LINE.exec(text)?.[1]);
  if (declared) return declared;
  const sample = text.replace(/^\n+/, '').split('\n', SAMPLE_ROWS).join('\n');
  const [best] = names
    .map((name) => {
      const { lines, badRow } = parse(sample, name);
      const filled = lines.filter(isFilled);
      return {
        name,
        share: filled.filter((cells) => cells.length > 1).length / filled.length,
        bad: badRow ? 1 : 0,
      };
    })
    .filter(({ share }) => share >= 0.5)
    .sort((a, b) => b.share - a.share || a.bad - b.bad);
  return best?.name ?? 'none';
}

/** The rows and columns that hold something. Lines end in `\n`. @throws InputError */
export function readSheet(text: string, separator: Separator): SheetRow[] {
  if (text.length > LARGEST_SHEET) throw new InputError(words.sheet.longText(MOST_ROWS));
  const { lines, badRow } = parse(text, separator);
  // On the clipboard a quotation mark may be just a part of the text, as in `"Hello," she said`.
  if (badRow && separator !== 'tab' && separator !== 'none')
    throw new InputError(words.sheet.badQuotes(badRow));
  const rows = lines.flatMap((cells, index) =>
    isFilled(cells) ? { number: index + 1, cells: cells.map(oneLine) } : [],
  );
  // One more may be a row of headings.
  if (rows.length > MOST_ROWS + 1) throw new InputError(words.tooManyRows(rows.length, MOST_ROWS));
  const filled = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? column : []))));
  return rows.map(({ number, cells }) => ({
    number,
    cells: cells.filter((_, column) => filled.has(column)),
  }));
}

function oneLine(cell: string): string {
  return cell.replace(/\s+/g, ' ').trim();
}
