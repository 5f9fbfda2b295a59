import { InputError } from '../common/errors.ts';
import type { Game } from '../definition/game.ts';
import type { GameTypes } from '../definition/types.ts';
import { readOptions } from '../match/options.ts';
import type { Words } from '../words/en.ts';
import { isDay } from './calendar.ts';

/** Every past deal depends on this, so it may never change. */
const SEED_PREFIX = 'noggin-daily-';

export interface Deal<T extends GameTypes> {
  readonly seed: string;
  readonly options: T['options'];
}

/** The game must have a daily deal. */
export function dailyDeal<T extends GameTypes>(game: Game<T>, day: string): Deal<T> {
  return { seed: SEED_PREFIX + day, options: readOptions(game, game.daily?.options) };
}

/** A variant, such as a page's own deck, has none: its players would not share one game. */
export function hasDaily<T extends GameTypes>({ daily, variant }: Game<T>): boolean {
  return daily !== undefined && variant === undefined;
}

export function isDailySeed(seed: string): boolean {
  return seed.startsWith(SEED_PREFIX);
}

function withoutNames({ options }: Deal<GameTypes>): string {
  return JSON.stringify({ ...options, players: options.players.map(({ bot }) => bot) });
}

/** The day whose daily deal this is, if it is one. */
export function dayOfDeal<T extends GameTypes>(game: Game<T>, deal: Deal<T>): string | undefined {
  const day = deal.seed.slice(SEED_PREFIX.length);
  if (!hasDaily(game) || !isDay(day)) return undefined;
  const daily = dailyDeal(game, day);
  return deal.seed === daily.seed && withoutNames(deal) === withoutNames(daily) ? day : undefined;
}

/** @throws InputError unless the text is today or an earlier day */
export function checkDay(day: string, today: string, words: Words): void {
  if (!isDay(day)) throw new InputError(words.daily.notADay(day, today));
  if (day > today) throw new InputError(words.daily.notYet(day, today));
}
