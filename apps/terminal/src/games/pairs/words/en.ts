import { plural } from '@noggin/core/words/en-grammar';

export const en = {
  pairs: (count: number): string => plural(count, 'pair'),
  turns: (count: number): string => plural(count, 'turn'),
};

export type PairsWords = typeof en;
