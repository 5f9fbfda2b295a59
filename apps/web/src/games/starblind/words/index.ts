import { inLanguage } from '../../../words/language.ts';
import { en, type StarBlindWebWords } from './en.ts';

export const words: StarBlindWebWords = inLanguage({ en });
