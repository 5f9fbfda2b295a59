/** Each series has its own dashes, marker and depth of fill, so that it can be told apart without its colour. */
const PENS = [
  { tone: 'blue', dashes: 'none', fill: 1, marker: 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0' },
  { tone: 'orange', dashes: '7 5', fill: 0.4, marker: 'M-3.5-3.5h7v7h-7z' },
  { tone: 'green', dashes: '1 5', fill: 0, marker: 'M0-5 5 4H-5z' },
  { tone: 'magenta', dashes: '9 5 1 5', fill: 0.7, marker: 'M0-5 5 0 0 5-5 0z' },
  { tone: 'cyan', dashes: '3 5', fill: 0.2, marker: 'M0 5 5-4H-5z' },
  { tone: 'red', dashes: '14 5', fill: 0.85, marker: 'M-2-5h4v3h3v4H2v3h-4V2h-3v-4h3z' },
] as const;

export type Pen = (typeof PENS)[number];

export function penOf(series: number): Pen {
  return PENS[series % PENS.length] as Pen;
}
