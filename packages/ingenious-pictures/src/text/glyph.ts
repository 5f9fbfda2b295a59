import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import type { Color } from '@noggin/core/ingenious';
import { SYMBOLS } from '../symbols.ts';

/** A colour's symbol or, in ASCII, its initial. */
export function glyph(color: Color, { ascii }: TerminalCapabilities): string {
  return ascii ? color.charAt(0).toUpperCase() : SYMBOLS[color].glyph;
}
