import { Canvas, textWidth } from '@noggin/canvas';
import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import type { GuessRow, StarBlindScene } from '@noggin/core/starblind';
import type { Size } from '../../screen/size.ts';
import { MARGIN, STAR_PITCH, writeStar } from './stars.ts';
import type { StarBlindWords } from './words/en.ts';

interface HistoryOptions {
  readonly size: Size;
  /** Whether the stars have padding. */
  readonly wide: boolean;
  readonly scroll: number;
  /** The letters that the player has ruled out. */
  readonly ruledOut?: readonly string[];
  /** The index of a row to point out. */
  readonly pointedOut?: number | undefined;
  readonly capabilities: TerminalCapabilities;
  readonly words: StarBlindWords;
}

/** A yellow bar is shorter too, and in ASCII broken, so that colour is not the only difference. */
function bar(tone: 'green' | 'yellow', { ascii }: TerminalCapabilities): string {
  if (tone === 'green') return ascii ? '|' : '█';
  return ascii ? ':' : '▄';
}

function writeRow(
  canvas: Canvas,
  y: number,
  number: number,
  row: GuessRow,
  { wide, ruledOut, pointedOut, capabilities, words }: HistoryOptions,
): void {
  const pitch = wide ? STAR_PITCH.wide : STAR_PITCH.narrow;
  const left = MARGIN + row.stars.length * pitch + 1;
  const spacing = wide && row.stars.length < 7 ? 2 : 1;
  canvas.write(0, y, `${number}`.padStart(2), number - 1 === pointedOut ? { inverse: true } : { dim: true });
  row.stars.forEach((star, index) => {
    const tone = row.bars[index];
    writeStar(canvas, MARGIN + index * pitch, y, star, wide, ruledOut?.includes(star.letter));
    if (tone) canvas.write(left + index * spacing, y, bar(tone, capabilities), { tone, bold: true });
    else canvas.write(left + index * spacing, y, '·', { dim: true });
  });
  const end = canvas.write(left + row.stars.length * spacing + 1, y, row.text);
  if (number - 1 === pointedOut) canvas.write(end + 1, y, '◂', { bold: true });
  if (row.possible !== undefined) canvas.write(end + 2, y, words.codesLeft(row.possible), { dim: true });
}

/** The latest guesses that fit, or earlier ones when scrolled back. */
export function drawHistory(rows: readonly GuessRow[], options: HistoryOptions): Canvas {
  const { size, scroll, words } = options;
  const canvas = new Canvas(size.width, size.height);
  const spacing = 2 * rows.length <= size.height + 1 ? 2 : 1;
  const shown = rows.length > size.height ? size.height - 1 : rows.length;
  const first = Math.max(0, rows.length - shown - scroll * (shown - 1));
  rows.slice(first, first + shown).forEach((row, index) => {
    writeRow(canvas, size.height - 1 - (shown - 1 - index) * spacing, first + index + 1, row, options);
  });
  if (shown < rows.length) canvas.write(MARGIN, 0, words.hiddenGuesses(rows.length - shown), { dim: true });
  return canvas;
}

/** The help's picture: a code, and under it a guess with its bars. */
export function drawExample(
  { secret = [], rows }: StarBlindScene,
  capabilities: TerminalCapabilities,
  { example }: StarBlindWords,
): Canvas {
  const left = Math.max(textWidth(example.code), textWidth(example.guess)) + 2;
  const barsLeft = left + secret.length * STAR_PITCH.wide + 1;
  const canvas = new Canvas(barsLeft + 2 * secret.length, 3);
  const { stars = [], bars = [] } = rows[0] ?? {};
  for (const [y, label, row] of [
    [0, example.code, secret],
    [2, example.guess, stars],
  ] as const) {
    canvas.write(0, y, label, { dim: true });
    row.forEach((star, index) => {
      writeStar(canvas, left + index * STAR_PITCH.wide, y, star, true);
    });
  }
  bars.forEach((tone, index) => {
    canvas.write(barsLeft + 2 * index, 2, bar(tone, capabilities), { tone });
  });
  return canvas;
}

/** What stands in the history's place before the first guess. */
export function drawPrimer({ size, capabilities, words }: HistoryOptions): Canvas {
  const canvas = new Canvas(size.width, size.height);
  const top = size.height - 5;
  canvas.write(MARGIN, top, words.primer.goal);
  (['green', 'yellow'] as const).forEach((tone, index) => {
    const y = top + 2 + index;
    canvas.write(canvas.write(MARGIN, y, bar(tone, capabilities), { tone }) + 1, y, words.primer[tone]);
  });
  return canvas;
}
