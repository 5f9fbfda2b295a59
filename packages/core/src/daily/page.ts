import type { GameTypes } from '../definition/types.ts';
import type { Match } from '../match/match.ts';
import type { Words } from '../words/en.ts';

/** One attempt at a daily deal. */
export interface DailyAttempt {
  readonly date: string;
  /** It is the first attempt, and was begun on its day. */
  readonly counts: boolean;
}

/** What a screen shows of a daily deal that is being played, or has just been. */
export interface DailyPage extends DailyAttempt {
  readonly title: string;
  /** Empty until an attempt that counts is over. */
  readonly streak: string;
  /** Once the game is over: a few lines that give nothing away. */
  readonly share: string | undefined;
}

export function dailyPage<T extends GameTypes>(
  { game, view, outcome, record }: Match<T>,
  { date, counts, practice, streak }: DailyAttempt & { readonly practice: boolean; readonly streak: number },
  { daily: words }: Words,
): DailyPage {
  const counted = record.assisted ? 'helped' : practice ? 'unranked' : 'first';
  const heading = words.shareHeading[counts ? counted : 'practice'](game.title, date);
  const streakText = streak ? words.streak(streak) : '';
  const share = outcome &&
    game.daily && [heading, ...game.daily.share(view, outcome), ...(streak > 1 ? [streakText] : [])];
  return { date, counts, title: words.title(date), streak: streakText, share: share?.join('\n') };
}
