import { InputError } from '../common/errors.ts';
import { wordingOf } from '../definition/define.ts';
import type { Game } from '../definition/game.ts';
import type { Setting, SettingValue } from '../definition/settings.ts';
import type { GameTypes, Options } from '../definition/types.ts';
import type { Words } from '../words/en.ts';
import { readPlayers } from './players.ts';

function readSetting(setting: Setting, given: unknown, words: Words): SettingValue {
  const text = typeof given === 'string' ? given.trim().toLowerCase() : undefined;
  const named = setting.values.find((value) => `${value}`.toLowerCase() === text);
  const value = (named ??
    (text && /^\d+$/.test(text) ? Number(text) : (text ?? given ?? setting.fallback))) as SettingValue;
  if (setting.values.includes(value) || setting.accepts?.(value)) return value;
  throw new InputError(words.input.badSetting(setting.key, setting.allowed, value));
}

/**
 * A game's options from flags, attributes or a file, with defaults for what is missing.
 * `players` is a count, a list such as `North,bot:perfect`, or an array; `name` names the first person.
 * @throws InputError
 */
export function readOptions<T extends GameTypes>(game: Game<T>, given: object = {}): T['options'] {
  const words = wordingOf(game).shared;
  const input = given as Readonly<Record<string, unknown>>;
  const settings = game.settings.map((setting) => [
    setting.key,
    readSetting(setting, input[setting.key], words),
  ]);
  const options: Options = {
    ...Object.fromEntries(settings),
    players: readPlayers(game.seating, input.players, input.name, words),
  };
  return game.completeOptions?.(options, input) ?? options;
}

/** Options that can be shown to anyone, and that suit a new deal. */
export function withoutSecrets<T extends GameTypes>(game: Game<T>, options: T['options']): T['options'] {
  const isSecret = (name: string): boolean => game.secretOptions?.some(({ key }) => key === name) ?? false;
  return Object.fromEntries(Object.entries(options).filter(([name]) => !isSecret(name))) as T['options'];
}
