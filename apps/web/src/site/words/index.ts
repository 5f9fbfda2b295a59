import { inLanguage } from '../../words/language.ts';
import { en, type SiteWords } from './en.ts';

export const words: SiteWords = inLanguage({ en });
