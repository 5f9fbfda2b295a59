export { InputError } from './common/errors.ts';
export { Random } from './common/random.ts';
export type { Clip, Motion } from './definition/animation.ts';
export type { Bot, Hints } from './definition/bots.ts';
export type { Controls, Draft, Legend, Reaction } from './definition/controls.ts';
export { defineGame, type GameDefinition } from './definition/define.ts';
export type { Dialogue, Question } from './definition/dialogue.ts';
export type { Game } from './definition/game.ts';
export type { Layout, Spot } from './definition/layout.ts';
export type {
  Applied,
  CodedRules,
  Ending,
  Interruption,
  Outcome,
  Rank,
  Refusal,
  Rules,
  Standing,
  Timed,
} from './definition/rules.ts';
export type { Seating, SecretOption, Setting, SettingValue } from './definition/settings.ts';
export type { Thought } from './definition/thought.ts';
export type { DefinitionTypes, GameId, GameTypes, Options, Player, Reason } from './definition/types.ts';
export type { GameWords } from './definition/words.ts';
export { Match, type MatchConfig } from './match/match.ts';
export { readOptions } from './match/options.ts';
export { type GameRecord, replay } from './match/record.ts';
export type { Played } from './presenter/presenter.ts';
