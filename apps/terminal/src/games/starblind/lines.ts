import { paint, type TerminalCapabilities } from '@noggin/canvas/capabilities';
import type { GuessRow, StarBlindTypes } from '@noggin/core/starblind';
import type { LineExtras } from '../terminal-game.ts';
import type { StarBlindWords } from './words/en.ts';

function paintGuess({ stars, bars }: GuessRow, capabilities: TerminalCapabilities): string {
  // White or black text would vanish on a background of the same colour.
  const painted = stars.map(({ color }) =>
    paint(
      '*',
      color === 'white' || color === 'black' ? { fill: color, bold: true } : { tone: color, bold: true },
      capabilities,
    ),
  );
  const feedback = bars.map((tone) => paint('|', { tone, bold: true }, capabilities));
  return `${painted.join('')} ${feedback.join('')}${' '.repeat(stars.length - bars.length)}`;
}

/** Guesses with their bars. Bars differ only by colour, so without colour the written counts stand alone. */
export function lineExtras(words: StarBlindWords): LineExtras<StarBlindTypes> {
  const describe = (row: GuessRow, capabilities: TerminalCapabilities): string =>
    words.lines.guess(
      row.stars.map(({ letter }) => letter).join(''),
      capabilities.colors ? paintGuess(row, capabilities) : undefined,
      row.text,
      row.possible,
    );
  return {
    lastMove({ rows }, capabilities) {
      const row = rows.at(-1);
      return row && describe({ ...row, possible: undefined }, capabilities);
    },
    recap: ({ rows }, capabilities) => rows.map((row) => describe(row, capabilities)),
  };
}
