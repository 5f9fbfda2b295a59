import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../common/errors.ts';
import { playOut } from '../../../testing/play.ts';
import { SUBJECTS } from '../../../testing/subjects.ts';
import small from '../fixtures/good/small.json' with { type: 'json' };
import { stateOfView } from '../view.ts';
import { readState } from './read.ts';
import { writeState } from './write.ts';

const fixtures = new URL('../fixtures/', import.meta.url);
const file = (path) => readFileSync(new URL(path, fixtures));
const XML = file('good/small.xml').toString();
const quoted = (open, close) => XML.replace(/"(\w+)"/g, `${open}$1${close}`);
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('forms that load', () => {
  it.each(
    Object.entries({
      plain: file('good/small.xml'),
      unquoted: file('good/small-unquoted.xml'),
      windows: file('good/small-windows.xml'),
      'single quotes': quoted("'", "'"),
      'curly quotes': quoted('“', '”'),
      'curly single quotes': quoted('‘', '’'),
      'curly quotes in Windows-1252': Buffer.from(quoted('\x93', '\x94'), 'latin1'),
      padded: quoted(' " ', ' " '),
      'upper case': XML.toUpperCase(),
      'paired tags': XML.replace(/<(\w+)([^<]*)\/>/g, '<$1$2> </$1>'),
      'other orders': XML.replace(/(<board.*<\/board>)(.*)(<\/player>)/s, '$2$1$3').replace(
        /(c0="\w+") (.*) \//g,
        '$2 $1/',
      ),
      'a turn': XML.replaceAll('player>', 'turn>'),
      'a character reference': XML.replace('red"', '&#114;e&#x64;"'),
      'old Mac line ends': XML.replaceAll('\n', '\r'),
      'UTF-16': utf16(`\ufeff${XML}`),
      'UTF-16, big-endian': utf16(`\ufeff${XML}`).swap16(),
      'UTF-16 without a mark': utf16(XML),
      'curly quotes in UTF-16 without a mark': utf16(quoted('“', '”')),
      'curly single quotes in big-endian UTF-16 without a mark': utf16(quoted('‘', '’')).swap16(),
      'declared Windows-1252': Buffer.from(
        `<?xml version="1.0" encoding="windows-1252"?>${quoted('\x93', '\x94')}`,
        'latin1',
      ),
      'no-break spaces in Windows-1252': Buffer.from(XML.replaceAll(' ', '\xa0'), 'latin1'),
      'UTF-8 that is declared as UTF-16': Buffer.from(`<?xml version="1.0" encoding="utf-16"?>${XML}`),
      'NULs at the end': `${XML}\0\0\0\0`,
      'a default namespace and a schema': XML.replace(
        '<player',
        '<player xmlns="urn:a>b" xml:lang="fi" xsi:schemaLocation="urn:a state.xsd"',
      ),
      'prefixed elements': XML.replace(/<\/?/g, '$&n:').replace('player', 'player xmlns:n="urn:n"'),
      CDATA: XML.replace('</board>', '<![CDATA[ <tile> & ]] ]]></board>'),
      'references between tags': XML.replaceAll('\n', '&#13;&#xA;'),
      'references with leading zeros': XML.replace('red"', '&#0000114;e&#x00000064;"'),
    }),
  )('%s', (_, input) => expect(readState(input)).toEqual(small));

  it('the namespaces that .NET declares', () => {
    expect(readState(file('good/namespaces.xml')).hand).toEqual([{ c0: 'green', c1: 'green' }]);
  });

  it('a full board', () => {
    expect(readState(file('good/six-players-full.xml')).placements.length).toBeGreaterThan(110);
    expect(readState(file('good/two-players-midgame.xml')).players).toBe(2);
  });

  it('no placements, no tiles and a high score', () => {
    const state = { players: 2, placements: [], hand: [], score: { ...small.score, red: 999_999 } };
    expect(readState(writeState(state))).toEqual(state);
  });
});

describe('refusals', () => {
  const CAUSES = {
    'angle-too-large.xml': 'line 3, column 32: (2,12) is no cell: on ring 2, a goes from 0 to 11.',
    'cut-short.xml': 'line 5, column 36: Expected "=" after a0, but the input ends.',
    'halves-apart.xml': 'line 3, column 5: The halves (4,0) and (2,0) are not adjacent.',
    'missing-score-colour.xml': 'line 4, column 3: <score> is missing the attribute purple.',
    'off-the-board.xml': 'line 3, column 25: (6,1) is off the board: with 2 players, d goes from 0 to 5.',
    'on-a-start-cell.xml': 'line 3, column 25: The cell (5,0) is taken by the blue start cell.',
    'overlap.xml': 'line 4, column 26: The cell (3,0) is taken by the placement at line 3, column 5.',
    'seven-players.xml': 'line 2, column 10: players must be from 2 to 6, not 7.',
    'unknown-colour.xml':
      'line 3, column 16: Unknown colour "pink". Use orange, red, green, yellow, purple or blue.',
  };

  it.each(readdirSync(new URL('bad', fixtures)))('%s', (name) => {
    expect(() => readState(file(`bad/${name}`))).toThrow(new InputError(CAUSES[name]));
  });

  it.each([
    ['is empty', ' \n'],
    ['DOCTYPE', `<!DOCTYPE player>${XML}`],
    ['second root', XML + XML],
    ['The root must be <player> or <turn>', '<game/>'],
    ['Unknown element <hand>', XML.replace('<tile', '<hand')],
    ['Unknown attribute "size"', XML.replace('<board', '<board size=1')],
    ['missing its <score>', XML.replace(/<score.*/, '')],
    ['second <score>', XML.replace(/<score.*/, '$&$&')],
    ['given twice', XML.replace('red="1"', 'red="1" RED="2"')],
    ['natural number', XML.replace('red="1"', 'red="-1"')],
    ['natural number', XML.replace('red="1"', 'red="1.0"')],
    ['below 1,000,000', XML.replace('red="1"', 'red="1000000"')],
    ['at most 6 tiles', XML.replace(/<tile.*/, '$&$&$&$&$&')],
    ['Expected </board>.*<board> opened at line 2, column 3', XML.replace('</board>', '')],
    ['the end of <board> of line 2, column 3', XML.replace(/(<board.*)>/, '$1')],
    ['CDATA section is never closed', XML.replace('</board>', '<![CDATA[</board>')],
    ['Unknown colour "&#x110000;"', XML.replace('"red"', '"&#x110000;"')],
    ['Unknown colour', XML.replace('"red"', '"&#65650;ed"')],
    ['both of its quotes', XML.replace('"red"', '‚red')],
    ['found "hello"', XML.replace('</board>', 'hello</board>')],
    ['never closed', `<!-- ${XML}`],
    ['larger than 1 MB', XML + ' '.repeat(2 ** 20)],
  ])('%s', (cause, input) => {
    expect(() => readState(input)).toThrow(new RegExp(`^line \\d+, column \\d+: .*${cause}`));
  });
});

describe('any state', () => {
  const states = fc
    .record({ players: fc.integer({ min: 2, max: 6 }), seed: fc.string(), moves: fc.nat(25) })
    .map(({ players, seed, moves }) => stateOfView(playOut(SUBJECTS[3], { players }, seed, moves).view));

  it('reads back equal', () => {
    fc.assert(
      fc.property(states, (state) => void expect(readState(writeState(state))).toEqual(state)),
      { seed: 1, numRuns: 60 },
    );
  });

  it('loads or is refused with a place when mangled', () => {
    const patch = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom(...'<>/="\'&-9', '<!--', '<?', '</', '<a>'),
    );
    const edits = fc.array(fc.tuple(fc.nat(XML.length), fc.nat(12), patch), { minLength: 1, maxLength: 3 });
    const check = (changes) => {
      const text = changes.reduce(
        (xml, [at, cut, added]) => xml.slice(0, at) + added + xml.slice(at + cut),
        XML,
      );
      try {
        readState(Buffer.from(text));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toMatch(/^line \d+, column \d+: \P{Cc}+$/u);
      }
    };
    fc.assert(fc.property(edits, check), { seed: 1, numRuns: 2000 });
  });
});
