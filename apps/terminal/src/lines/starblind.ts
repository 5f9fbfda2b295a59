import { paint, type TerminalCapabilities } from '@noggin/canvas/capabilities';
import type { GuessRow } from '@noggin/core/starblind';
import { plural } from '@noggin/core/words/en-grammar';

/** A guess with its bars. Bars differ only by colour, so without colour the written counts stand alone. */
export function describeGuess(
  { stars, bars, text, possible }: GuessRow,
  capabilities: TerminalCapabilities,
): string {
  const letters = stars.map(({ letter }) => letter).join('');
  const left = possible === undefined ? '' : ` ${plural(possible, 'code')} left.`;
  if (!capabilities.colors) return `${letters}: ${text}.${left}`;
  const drawn = stars.map(({ color }) =>
    paint(
      '*',
      color === 'white' || color === 'black' ? { fill: color, bold: true } : { tone: color, bold: true },
      capabilities,
    ),
  );
  const feedback =
    bars.map((tone) => paint('|', { tone, bold: true }, capabilities)).join('') +
    ' '.repeat(stars.length - bars.length);
  return `${letters} ${drawn.join('')} ${feedback} ${text}.${left}`;
}
