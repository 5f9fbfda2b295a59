import type { Words } from '../words/en.ts';
import type { DefinitionTypes, Reason } from './types.ts';

/** A sentence for each code, as a function of that code's values. */
export type Sentences<Why extends Reason> = {
  readonly [Each in Why as Each['code']]: (reason: Each) => string;
};

/** What every game says in each of its languages. A game adds the words of its scene and its events. */
export interface GameWords<T extends DefinitionTypes> {
  readonly title: string;
  readonly tagline: string;
  /** The rules for a player, a paragraph each. */
  readonly help: readonly string[];
  readonly refusals: Sentences<T['reason']>;
  headline(summary: T['summary']): string;
  /** What decided the game, where the standings don't make it plain. */
  detail?(summary: T['summary']): string | undefined;
  /** One seat's result in a few words. */
  standing(summary: T['summary'], seat: number): string;
  /** The heading of a scoreboard. Without it, the board's key is shown. */
  board?(options: T['options'], key: string): string;
  /** The words that all games share, in the same language. @internal */
  readonly shared?: Words;
}

export function sentenceFor<Why extends Reason>(sentences: Sentences<Why>, reason: NoInfer<Why>): string {
  const byCode = sentences as unknown as Readonly<Record<Why['code'], (reason: Why) => string>>;
  return byCode[reason.code as Why['code']](reason);
}
