import { printable } from '../common/errors.ts';
import { isObject, parseObject } from '../common/values.ts';
import type { Standing } from '../definition/rules.ts';
import type { GameId, GameTypes, Options } from '../definition/types.ts';
import type { Match } from '../match/match.ts';
import { FORMAT } from '../match/record.ts';

/** One person's finished game, as stored. It holds all that a scoreboard needs, so that ranking loads no game. */
export interface Result {
  readonly format: typeof FORMAT;
  readonly game: GameId;
  /** The key of its scoreboard. */
  readonly board: string;
  readonly name: string;
  readonly result: Standing;
  readonly ranked: boolean;
  /** There was a hint, an undo or a given secret, or the deal had been played before. */
  readonly practice: boolean;
  readonly options: Options;
  readonly seed: string;
  readonly durationMs: number;
  /** ISO 8601. */
  readonly date: string;
}

/** A result of nothing at all, such as no points or no pairs, has no place on a board. */
export function hasScored({ order }: Standing): boolean {
  return order?.some(Boolean) ?? false;
}

/** A result for each person in a match, or none while it goes on. */
export function resultsOf<T extends GameTypes>(
  { outcome, record }: Match<T>,
  date: string,
  repeat = false,
): Result[] {
  if (!outcome) return [];
  const { game, options, seed, elapsedMs: durationMs = 0 } = record;
  const practice = Boolean(repeat || record.assisted || outcome.practice);
  // A game that someone forfeited was not played out, so no score in it says much.
  const playedOut = outcome.standings.every(({ order }) => order);
  return options.players.flatMap(({ name, bot }, seat): Result[] => {
    const result = outcome.standings[seat];
    if (bot || !result) return [];
    const ranked = !practice && playedOut && hasScored(result);
    return [
      {
        format: FORMAT,
        game,
        board: outcome.board,
        name,
        result,
        ranked,
        practice,
        options,
        seed,
        durationMs,
        date,
      },
    ];
  });
}

function isPlainText(value: unknown): boolean {
  return typeof value === 'string' && printable(value) === value;
}

function isResult(value: unknown): value is Result {
  if (!isObject(value) || value.format !== FORMAT || !isObject(value.result)) return false;
  const { text, order } = value.result;
  return (
    [value.game, value.board, value.name, value.date, text].every(isPlainText) &&
    typeof value.seed === 'string' &&
    typeof value.durationMs === 'number' &&
    (value.ranked === false ||
      (value.ranked === true && Array.isArray(order) && order.every(Number.isFinite)))
  );
}

/** The result on a stored line, or `undefined` if the line is damaged, foreign or of a newer format. */
export function parseResult(line: string): Result | undefined {
  const value = parseObject(line);
  return isResult(value) ? value : undefined;
}
