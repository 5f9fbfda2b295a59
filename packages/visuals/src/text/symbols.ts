import type { Color } from '@noggin/core/ingenious';
import { SYMBOLS } from '../palette.ts';
import type { TerminalCapabilities } from './look.ts';

/** A colour's symbol or, in ASCII, its initial. */
export function glyph(color: Color, { ascii }: TerminalCapabilities): string {
  return ascii ? color.charAt(0).toUpperCase() : SYMBOLS[color].glyph;
}
