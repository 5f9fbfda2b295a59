import { inLanguage } from '../../words/language.ts';
import { en, type PageWords } from './en.ts';

export const words: PageWords = inLanguage({ en });
