import type { StarBlindTypes } from '@noggin/core/starblind';
import type { TerminalGame } from '../terminal-game.ts';
import { lineExtras } from './lines.ts';
import { en, type StarBlindWords } from './words/en.ts';

function starblindIn(words: StarBlindWords): TerminalGame<StarBlindTypes> {
  return {
    example: '--stars 5 --limit 10',
    loadView: async () => (await import('./view.tsx')).starblindView(words),
    lines: lineExtras(words),
  };
}

export const starblind: TerminalGame<StarBlindTypes> = starblindIn(en);
