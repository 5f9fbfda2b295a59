import { InputError, quote } from '../common/errors.ts';
import { isNatural, isObject } from '../common/values.ts';
import type { Applied, Game, GameId, GameTypes } from '../definition/game.ts';
import { readOptions } from './options.ts';

export const FORMAT = 1;
const MOST_MOVES = 100_000;
const LONGEST_TEXT = 16_000_000;

/** A whole game as plain JSON: the save file, the replay, and a line of the farm's log. */
export interface GameRecord<T extends GameTypes = GameTypes> {
  readonly format: typeof FORMAT;
  readonly game: GameId;
  readonly options: T['options'];
  readonly seed: string;
  readonly moves: readonly T['move'][];
  readonly elapsedMs?: number;
  /** A hint or an undo was used. */
  readonly assisted?: boolean;
}

export interface Replay<T extends GameTypes> {
  readonly record: GameRecord<T>;
  /** The deal, then what each move led to. */
  readonly steps: readonly Applied<T>[];
}

function parse(given: unknown): Record<string, unknown> {
  if (typeof given === 'string' && given.length > LONGEST_TEXT)
    throw new InputError('The record is larger than 16 MB, which no game is.');
  let value = given;
  try {
    if (typeof given === 'string') value = JSON.parse(given.trim());
  } catch {
    throw new InputError('The record is not valid JSON.');
  }
  if (!isObject(value) || !isNatural(value.format)) throw new InputError('This is not a Noggin record.');
  if (value.format !== FORMAT)
    throw new InputError(`The record has format ${value.format}; this release reads ${FORMAT}.`);
  return value;
}

/**
 * Checks a record, or its JSON, by playing it from the deal.
 * @throws InputError that names the first bad move
 */
export function replay<T extends GameTypes>(game: Game<T>, given: unknown): Replay<T> {
  const { game: id, options, seed, moves, elapsedMs = 0, assisted } = parse(given);
  if (id !== game.id) throw new InputError(`This is a record of ${quote(id)}, not of ${game.title}.`);
  if (!isObject(options) || typeof seed !== 'string' || !Array.isArray(moves) || !isNatural(elapsedMs)) {
    throw new InputError('A record needs options, a seed, a list of moves and a whole elapsedMs.');
  }
  if (moves.length > MOST_MOVES) throw new InputError('A record can have at most 100,000 moves.');
  const record: GameRecord<T> = {
    format: FORMAT,
    game: game.id,
    options: readOptions(game, options),
    seed,
    moves: moves.map((move) => ({ ...move })),
    elapsedMs,
    assisted: assisted === true,
  };
  let state = game.rules.setup(record.options, seed);
  const steps: Applied<T>[] = [{ state, events: [] }];
  for (const move of record.moves) {
    const step = game.rules.apply(state, move);
    if ('refused' in step)
      throw new InputError(`Move ${steps.length} of the record can't be played. ${step.refused}`);
    steps.push(step);
    state = step.state;
  }
  return { record, steps };
}
