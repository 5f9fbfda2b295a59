import { inLanguage } from '../../../words/language.ts';
import { en, type RememberWebWords } from './en.ts';

export const words: RememberWebWords = inLanguage({ en });
