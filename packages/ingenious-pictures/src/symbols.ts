import type { Color } from '@noggin/core/ingenious';

/** Each colour of Ingenious as a character, and as a path within 10 units of its centre. */
export const SYMBOLS: Readonly<Record<Color, { readonly glyph: string; readonly path: string }>> = {
  orange: { glyph: '●', path: 'M0-7.5a7.5 7.5 0 1 0 .01 0z' },
  red: { glyph: '▲', path: 'M0-8.8 8.6 6.2H-8.6z' },
  green: { glyph: '■', path: 'M-6.6-6.6H6.6V6.6H-6.6z' },
  yellow: { glyph: '◆', path: 'M0-9.6 7.6 0 0 9.6-7.6 0z' },
  purple: { glyph: '✚', path: 'M-2.7-8.4h5.4v5.7h5.7v5.4H2.7v5.7h-5.4V2.7h-5.7v-5.4h5.7z' },
  blue: { glyph: '★', path: 'M0-9.6 2.6-3.2 9.4-2.7 4.2 1.8 5.8 8.4 0 4.8-5.8 8.4-4.2 1.8-9.4-2.7-2.6-3.2z' },
};
