import type { IngeniousTypes } from '@noggin/core/ingenious';
import type { TerminalGame } from '../terminal-game.ts';
import { opponents } from './opponents.ts';
import { en, type IngeniousWords } from './words/en.ts';

function ingeniousIn(words: IngeniousWords): TerminalGame<IngeniousTypes> {
  return {
    example: '--players North,bot:expert,bot:./my-bot.mjs',
    loadView: async () => (await import('./view.tsx')).ingeniousView(words),
    opponents: opponents(words),
  };
}

export const ingenious: TerminalGame<IngeniousTypes> = ingeniousIn(en);
