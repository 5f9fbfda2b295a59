// How much room the labels of a deck need. These are estimates for planning; `fitLabels` measures what is drawn.
import type { Size } from './layout.ts';

/** The scripts whose characters are as wide as they are high, and which may break between any two. */
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
/** These and the following are in em. A letter is that of a wide bold font. */
const LETTER_WIDTH = 0.66;
const LINE_HEIGHT = 1.15;
const PADDING = 0.7;
/** The smallest font in which a label counts as readable. */
const READABLE = 0.75;
/** How much of a line wrapped text fills. */
const FILL = 0.75;
const WIDEST_SHAPE = 2;

/** The widths of the longest word and of the longest label, in em of their font. */
export interface LabelNeeds {
  readonly word: number;
  readonly label: number;
}

function widthOf(text: string): number {
  return text.replace(/\p{M}/gu, '').replace(WIDE, '..').length * LETTER_WIDTH;
}

export function needsOf(labels: readonly string[]): LabelNeeds {
  const words = labels.flatMap((label) => label.replace(WIDE, ' $& ').split(/\s+/));
  const widest = (texts: readonly string[]): number =>
    texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
  return { word: widest(words), label: widest(labels) };
}

/** The width that suits a card with such labels, as a multiple of its height. */
export function shapeFor({ word, label }: LabelNeeds): number {
  return Math.min(WIDEST_SHAPE, Math.max(1, word / 4.5, label / 12));
}

/** The height in pixels in which any of the labels is readable at this width. `em` is the element's font size. */
export function heightFor({ label }: LabelNeeds, width: number, em: number): number {
  const line = Math.max(1, (width / em - PADDING) / READABLE);
  const lines = label <= line ? 1 : Math.ceil(label / (FILL * line));
  return Math.ceil((lines * LINE_HEIGHT * READABLE + PADDING) * em);
}

export function isReadable(needs: LabelNeeds, { width, height }: Size, em: number): boolean {
  return (needs.word * READABLE + PADDING) * em <= width && heightFor(needs, width, em) <= height;
}
