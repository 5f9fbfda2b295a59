import { type ElementWords, en } from './en.ts';
import { inLanguage } from './language.ts';

export const words: ElementWords = inLanguage({ en });
