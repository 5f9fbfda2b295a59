import { describe, expect, it } from 'vitest';
import { guessSeparator, openSheet, readSheet } from './sheet.ts';

const paste = (text) => readSheet(text, guessSeparator(text));
const open = async (contents, name = 'words.csv') => paste(await openSheet(new File([contents], name)));
const cellsOf = (rows) => rows.map(({ cells }) => cells);

const CSV = 'squirrel,Eichhörnchen\n"yes, please","ja; bitte"\n';
const CELLS = [
  ['squirrel', 'Eichhörnchen'],
  ['yes, please', 'ja; bitte'],
];

describe('a file', () => {
  it.each([
    ['in UTF-8', CSV],
    ['with a byte-order mark', `\ufeff${CSV}`],
    ['in UTF-16', Buffer.from(`\ufeff${CSV}`, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(`\ufeff${CSV}`, 'utf16le').swap16()],
    ['with CRLF', CSV.replaceAll('\n', '\r\n')],
    ['with CR', CSV.replaceAll('\n', '\r')],
    ['with semicolons', 'squirrel;Eichhörnchen\nyes, please;"ja; bitte"'],
    ['with tabs', 'squirrel\tEichhörnchen\nyes, please\tja; bitte'],
    ['that names its separator', '\ufeffsep=;\r\nsquirrel;Eichhörnchen\r\nyes, please;"ja; bitte"'],
    ['with a line break in a cell', CSV.replace('yes, ', 'yes,\r\n')],
    ['with blank rows and columns', ',,,\n,squirrel, Eichhörnchen ,\n\n,"yes, please",ja; bitte,\n,,,\n'],
  ])('is read %s', async (_, contents) => {
    expect(cellsOf(await open(contents))).toEqual(CELLS);
  });

  it.each([
    ['a workbook', 'PK\x03\x04\x14\0\x06\0', /"words.xlsx" is not a CSV file.*CSV UTF-8/],
    ['in Windows-1252', Buffer.from(CSV, 'latin1'), /"words.xlsx" is not saved as UTF-8.*paste/],
    ['empty', '\ufeff\r\n', /is empty/],
    ['too large', 'a'.repeat(1_000_001), /larger than 1 MB/],
    ['too long', 'a,b\n'.repeat(502), /502 rows.*at most 500/],
    ['short of a quotation mark', '"a\nb",c\n\nd,"e\nf,g', /^Row 3 .*quotation mark/],
  ])('is refused if it is %s', async (_, contents, message) => {
    await expect(open(contents, 'words.xlsx')).rejects.toThrow(message);
  });
});

it.each([
  ['decimal commas', '1,5;3/2\n0,25;1/4', ['1,5', '3/2']],
  ['a row without a match', 'dog;Hund\nowl\ncat;Katze', ['dog', 'Hund']],
  ['one column', 'yes, please\nno\nmaybe', ['yes, please']],
  ['one column in quotes', '"yes, please"\n"no, thanks"', ['yes, please']],
  ['quoted semicolons', '"a; b","c"\n"d; e","f"', ['a; b', 'c']],
  ['speech', '"Hello," she said\tHallo\nno\tnein', ['"Hello," she said', 'Hallo']],
])('splits a list with %s', (_, text, first) => {
  expect(paste(text)[0].cells).toEqual(first);
});

it('numbers rows as the spreadsheet does', () => {
  expect(paste('sep=;\n\n"a\nb";c\n;\nd;e').map(({ number }) => number)).toEqual([2, 4]);
});
