import { inLanguage } from '../../../words/language.ts';
import { en, type IngeniousWebWords } from './en.ts';

export const words: IngeniousWebWords = inLanguage({ en });
