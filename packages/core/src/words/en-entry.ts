import { listWords, ordinal } from './en-grammar.ts';

/** A row of the history. `score` is a result in a few words, such as `7 pairs`. */
export const enEntry = {
  players: (names: readonly string[]): string => listWords(names),
  won: (score: string): string => `Won: ${score}`,
  tied: (score: string): string => `Tied: ${score}`,
  lost: (score: string): string => `Lost: ${score}`,
  placed: (place: number, seats: number, score: string): string => `${ordinal(place)} of ${seats}: ${score}`,
  winners(names: readonly string[]): string {
    if (names.length > 1) return `${listWords(names)} tied`;
    return names.length ? `${listWords(names)} won` : 'A bot won';
  },
  daily: (result: string): string => `Daily. ${result}`,
  practice: (result: string): string => `Practice. ${result}`,
};
