import { inLanguage } from '../../../words/language.ts';
import { en, type StatsWords } from './en.ts';

export const words: StatsWords = inLanguage({ en });
