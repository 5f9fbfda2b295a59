import { inLanguage } from '../../../words/language.ts';
import { type DeckMakerWords, en } from './en.ts';

export const words: DeckMakerWords = inLanguage({ en });
