import { hostedRules } from '../definition/define.ts';
import type { Game } from '../definition/game.ts';
import type { GameTypes } from '../definition/types.ts';
import { FORMAT, type GameRecord } from '../match/record.ts';
import { gameIdFrom } from './game-id.ts';
import type { GameDetails, Result, StoredGame } from './result.ts';
import type { Batch } from './storage.ts';

export interface FinishedGame<T extends GameTypes> {
  readonly game: Game<T>;
  readonly record: GameRecord<T>;
  /** When it ended, in ISO 8601. */
  readonly date: string;
  /** One for each person, so none where only bots played. */
  readonly results: readonly Result[];
  /** The day of the daily deal that this was the first attempt at, as `YYYY-MM-DD`. */
  readonly daily?: string | undefined;
}

/** How a finished game ended, in values. Its record must have been played or replayed. */
export function endingOf<T extends GameTypes>(
  game: Game<T>,
  { options, seed, moves, elapsedMs = 0 }: GameRecord<T>,
): Pick<GameDetails, 'places' | 'summary'> {
  const rules = hostedRules(game);
  let state = rules.setup(options, seed);
  for (const move of moves) {
    const step = rules.apply(state, move);
    if ('state' in step) state = step.state;
  }
  const ending = rules.outcome(state, elapsedMs);
  return { places: ending?.standings.map(({ place }) => place), summary: ending?.summary };
}

/** The lines and the record that a finished game is stored as. */
export function batchOf<T extends GameTypes>({ game, record, date, results, daily }: FinishedGame<T>): Batch {
  const id = gameIdFrom([date, record]);
  const details: GameDetails = { id, ...endingOf(game, record), daily, variant: game.variant };
  const lineOf = (stored: StoredGame): string => JSON.stringify({ ...stored, ...details });
  const records = [{ id, date, record }];
  if (results.length) return { results: results.map(lineOf), records };
  const { options, seed, elapsedMs: durationMs = 0 } = record;
  return { botGames: [lineOf({ format: FORMAT, game: game.id, options, seed, durationMs, date })], records };
}
