import { InputError, quote } from '../common/errors.ts';
import { range } from '../common/values.ts';
import type { Game, GameTypes, Options } from '../definition/game.ts';
import { readPlayers } from './players.ts';

export type SettingValue = number | string;

/** One option of a game. Flags, attributes and both set-up screens are made from these. */
export interface Setting {
  readonly key: string;
  readonly label: string;
  readonly fallback: SettingValue;
  /** What a set-up screen offers. */
  readonly values: readonly SettingValue[];
  /** Completes "… must be". */
  readonly allowed: string;
  /** Words for values that don't speak for themselves. */
  describe?(value: SettingValue): string;
  /** For a setting that allows more than it offers. */
  accepts?(value: unknown): boolean;
}

export function numberSetting(
  key: string,
  label: string,
  low: number,
  high: number,
  fallback: number,
): Setting {
  return { key, label, fallback, values: range(low, high), allowed: `a whole number from ${low} to ${high}` };
}

function readSetting(setting: Setting, given: unknown): SettingValue {
  const text = typeof given === 'string' ? given.trim().toLowerCase() : undefined;
  const value = (
    text && /^\d+$/.test(text) ? Number(text) : (text ?? given ?? setting.fallback)
  ) as SettingValue;
  if (setting.values.includes(value) || setting.accepts?.(value)) return value;
  throw new InputError(`${setting.key} must be ${setting.allowed}, not ${quote(value)}.`);
}

/**
 * A game's options from flags, attributes or a file, with defaults for what is missing.
 * `players` is a count, a list such as `North,bot:perfect`, or an array; `name` names the first person.
 * @throws InputError
 */
export function readOptions<T extends GameTypes>(game: Game<T>, given: object = {}): T['options'] {
  const input = given as Readonly<Record<string, unknown>>;
  const settings = game.settings.map((setting) => [setting.key, readSetting(setting, input[setting.key])]);
  const options: Options = {
    ...Object.fromEntries(settings),
    players: readPlayers(game.seating, input.players, input.name),
  };
  return game.completeOptions?.(options, input) ?? options;
}
