import { SYMBOLS } from '@noggin/ingenious-pictures/symbols';
import { PALETTE, type Tone } from '@noggin/theme/palette';

type Bar = 'green' | 'yellow';

const GUESSES: readonly { stars: Tone[]; bars: Bar[] }[] = [
  { stars: ['red', 'red', 'green', 'green'], bars: ['yellow'] },
  { stars: ['blue', 'yellow', 'red', 'cyan'], bars: ['green', 'yellow', 'yellow'] },
  { stars: ['yellow', 'blue', 'red', 'magenta'], bars: ['green', 'green', 'green', 'green'] },
];

function star(tone: Tone, column: number, row: number): string {
  return `<path d="${SYMBOLS.blue.path}" transform="translate(${30 + column * 31} ${31 + row * 35}) scale(1.35)"
    fill="${PALETTE[tone]}" stroke="${PALETTE[tone]}" stroke-width="2" stroke-linejoin="round"/>`;
}

function bar(tone: Bar, column: number, row: number): string {
  const height = tone === 'green' ? 18 : 10;
  return `<rect x="${148 + column * 9}" y="${40 - height + row * 35}" width="6" height="${height}" rx="2"
    fill="${PALETTE[tone]}"/>`;
}

/** A code that is broken in three guesses. */
export function cover(): string {
  return GUESSES.flatMap(({ stars, bars }, row) => [
    ...stars.map((tone, column) => star(tone, column, row)),
    ...bars.map((tone, column) => bar(tone, column, row)),
  ]).join('');
}
