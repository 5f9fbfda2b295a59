import type { RememberTypes } from '@noggin/core/remember';
import type { TerminalGame } from '../terminal-game.ts';
import { en, type RememberWords } from './words/en.ts';

function rememberIn(words: RememberWords): TerminalGame<RememberTypes> {
  return {
    example: '--grid 3 --seed friday',
    loadView: async () => (await import('./view.tsx')).rememberView(words),
  };
}

export const remember: TerminalGame<RememberTypes> = rememberIn(en);
