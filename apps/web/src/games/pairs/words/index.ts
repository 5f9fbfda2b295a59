import { inLanguage } from '../../../words/language.ts';
import { en, type PairsWebWords } from './en.ts';

export const words: PairsWebWords = inLanguage({ en });
