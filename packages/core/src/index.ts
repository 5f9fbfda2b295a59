export { InputError } from './common/errors.ts';
export { Random } from './common/random.ts';
export type { Bot, Game, GameId, GameTypes, Options, Outcome, Refusal, Standing } from './definition/game.ts';
export type { Layout } from './definition/layout.ts';
export { Match, type MatchConfig, type Played } from './match/match.ts';
export { readOptions, type Setting, type SettingValue } from './match/options.ts';
export type { Player } from './match/players.ts';
export { type GameRecord, replay } from './match/record.ts';
