import { range } from '../common/values.ts';
import type { Words } from '../words/en.ts';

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

/** An option that fixes what the seed would otherwise hide. */
export interface SecretOption {
  readonly key: string;
  /** What its value is called in a command's help. */
  readonly valueName: string;
  readonly about: string;
}

export interface Seating {
  readonly min: number;
  readonly max: number;
  /** How many play when nobody says. */
  readonly usual: number;
  /** Weakest first. */
  readonly bots: readonly string[];
  /** The bot in every seat but the first when only a count is given. Without one, all are people. */
  readonly opponent?: string;
}

export function numberSetting(
  {
    low,
    high,
    ...setting
  }: Pick<Setting, 'key' | 'label' | 'fallback' | 'describe'> & { low: number; high: number },
  words: Words,
): Setting {
  return { ...setting, values: range(low, high), allowed: words.input.wholeNumber(low, high) };
}
