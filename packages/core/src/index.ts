export { InputError, messageOf, printable, quote } from './common/errors.ts';
export { inventSeed, Random } from './common/random.ts';
export { formatClock, listWords, ordinal, plural } from './common/words.ts';
export type {
  Bot,
  Dialogue,
  Game,
  GameId,
  GameTypes,
  Options,
  Outcome,
  Refusal,
  Standing,
} from './match/game.ts';
export type { Layout } from './match/layout.ts';
export { Match, type MatchConfig, type Played } from './match/match.ts';
export { readOptions, type Setting, type SettingValue } from './match/options.ts';
export { characters, NAME_LIMIT, type Player, readName, unknownBot } from './match/players.ts';
export { type GameRecord, replay } from './match/record.ts';
export { Archive, type Shelf } from './results/archive.ts';
export { type Scoreboard, scoreboards } from './results/ranking.ts';
export type { Result } from './results/result.ts';
export type { Clock } from './session/clock.ts';
export type { Screen } from './session/screens.ts';
export { type Host, Session } from './session/session.ts';
export { SetUp } from './session/set-up.ts';
