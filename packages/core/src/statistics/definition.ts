import type { DefinitionTypes, Player } from '../definition/types.ts';
import type { Result } from '../storage/result.ts';

/** One person's part in a finished game. */
export interface Play<T extends DefinitionTypes = DefinitionTypes> {
  readonly result: Result;
  /** Release 0.1 stored none. */
  readonly summary: T['summary'] | undefined;
  readonly players: readonly Player[];
  /** The key of its scoreboard. */
  readonly board: string;
  /** The results of the game's people. Where `result` has every seat's place, the others are not looked for. */
  readonly people: readonly Result[];
}

export interface MeasureWords {
  readonly title: string;
  /** Which way a chart of progress should go, as a sentence. */
  readonly direction: string;
  /** The name of the games in which `read` gives `failed`. */
  readonly failed?: string;
}

/** A number by which games on one scoreboard can be compared, such as their guesses. */
export interface Measure<T extends DefinitionTypes = DefinitionTypes> {
  /** Its name in JSON. */
  readonly key: string;
  readonly words: MeasureWords;
  readonly better: 'lower' | 'higher';
  /** It is a time in milliseconds. */
  readonly isDuration?: boolean;
  readonly charts: readonly ('spread' | 'progress')[];
  /** By default it applies to every game. */
  appliesTo?(play: Play<T>): boolean;
  /** `failed` where the player never got as far as a number, and `undefined` where it was not stored. */
  read(play: Play<T>): number | 'failed' | undefined;
}

/** What a game adds to the statistics that all games have. */
export interface StatisticsDefinition<T extends DefinitionTypes = DefinitionTypes> {
  readonly measures: readonly Measure<T>[];
  /**
   * Release 0.1 stored no place for a bot. Given the results of a game's people, this says whether one of them was level
   * with a bot that was not ahead, or gives `undefined` if the numbers don't tell. By default nobody was.
   */
  wasLevelWithBot?(result: Result, people: readonly Result[], botCount: number): boolean | undefined;
}

/** The points of a result that is ranked by them. They are stored negated, since an order sorts lowest first. */
export function pointsOf({ result }: Result): number | undefined {
  const negated = result.order?.[0];
  return negated === undefined ? undefined : 0 - negated;
}
