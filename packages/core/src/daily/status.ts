import type { Game } from '../definition/game.ts';
import type { GameTypes } from '../definition/types.ts';
import type { GameRecord } from '../match/record.ts';
import type { Archive } from '../storage/archive.ts';
import type { Save } from '../storage/saves.ts';
import type { Words } from '../words/en.ts';
import { dailyDeal } from './deal.ts';
import { currentStreak } from './streak.ts';

/** `spent`: the deal has been seen in a way that doesn't count, so only practice is left. */
export type DailyState = 'new' | 'started' | 'done' | 'spent';

export interface DailyStatus {
  readonly state: DailyState;
  readonly streak: number;
  /** The state in a few words. */
  readonly text: string;
  /** Empty without a streak. */
  readonly streakText: string;
}

/** The unfinished first attempt at a day's deal. */
export function dailySave<T extends GameTypes>(
  archive: Archive,
  game: Game<T>,
  day: string,
): Save<T> | undefined {
  return archive.saves.list(game).find(({ daily }) => daily === day);
}

/** The record of the finished first attempt at a day's deal, unless it has given way. */
export function finishedDaily<T extends GameTypes>(
  archive: Archive,
  game: Game<T>,
  day: string,
): GameRecord | undefined {
  const id = archive.dailies(game.id).get(day);
  return id === undefined ? undefined : archive.record(id);
}

/** Where the players at one screen stand with a day's deal, and with their streak on that day. */
export function dailyStatus<T extends GameTypes>(
  archive: Archive,
  game: Game<T>,
  day: string,
  { daily: words }: Words,
): DailyStatus {
  const finished = archive.dailies(game.id);
  const streak = currentStreak(finished.keys(), day);
  const status = (state: DailyState, text = words.states[state]): DailyStatus => ({
    state,
    streak,
    text,
    streakText: streak ? words.streak(streak) : '',
  });
  if (finished.has(day)) return status('done');
  if (dailySave(archive, game, day)) return status('started');
  const deal = dailyDeal(game, day);
  if (!archive.hasSeen(game, deal)) return status('new');
  return archive.hasFinished(game, deal) ? status('spent', words.practised) : status('spent');
}

/** Its first attempt can still be played or finished. */
export function isLeft(state: DailyState): boolean {
  return state === 'new' || state === 'started';
}
