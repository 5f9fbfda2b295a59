import { plural } from '@noggin/core/words/en-grammar';

export const en = {
  pairs: (count: number): string => plural(count, 'pair'),
  turns: (count: number): string => plural(count, 'turn'),
  help: ['With a mouse, click a card to turn it. Right-click closes two unlike cards.'],
};

export type PairsWords = typeof en;
