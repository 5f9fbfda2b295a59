import { printable } from '../common/errors.ts';
import { isObject } from '../common/values.ts';
import type { GameId, GameTypes, Options, Standing } from '../match/game.ts';
import type { Match } from '../match/match.ts';
import { FORMAT } from '../match/record.ts';

/** One person's finished game, as stored. It holds all that a scoreboard needs, so that ranking loads no game. */
export interface Result {
  readonly format: typeof FORMAT;
  readonly game: GameId;
  readonly board: string;
  readonly name: string;
  readonly result: Standing;
  readonly ranked: boolean;
  /** There was a hint, an undo or a given secret. */
  readonly practice: boolean;
  readonly options: Options;
  readonly seed: string;
  readonly durationMs: number;
  /** ISO 8601. */
  readonly date: string;
}

/** A result for each person in a match, or none while it goes on. */
export function resultsOf<T extends GameTypes>({ outcome, record }: Match<T>, date: string): Result[] {
  if (!outcome) return [];
  const { game, options, seed, elapsedMs: durationMs = 0 } = record;
  const practice = Boolean(record.assisted || outcome.practice);
  return options.players.flatMap(({ name, bot }, seat): Result[] => {
    const result = outcome.standings[seat];
    if (bot || !result) return [];
    const ranked = !practice && result.order !== undefined;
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
  try {
    const value: unknown = JSON.parse(line);
    return isResult(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
