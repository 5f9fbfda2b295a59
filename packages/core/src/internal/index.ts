// For this repository's own packages. It resolves only under the `noggin-source` condition, so it is promised to nobody.

export { messageOf, printable, quote } from '../common/errors.ts';
export { fingerprint, inventSeed } from '../common/random.ts';
export { parseObject } from '../common/values.ts';
export { formatClock, listWords, ordinal, plural, wrapWords } from '../common/words.ts';
export { ingeniousDialogue } from '../ingenious/dialogue.ts';
export { type GameDocument, holdsRecords, RecordSearch, readDocument } from '../ingenious/document.ts';
export { strategyAt, strategyLabel } from '../ingenious/farm-seats.ts';
export {
  type Frame,
  type FrameSeat,
  framesOfRecord,
  framesOfState,
  stateOfFrame,
  withSuggestion,
} from '../ingenious/frames.ts';
export { boardLayout, type Cell, cellCount, halves, locate, START_CELLS } from '../ingenious/geometry.ts';
export { GOAL, RULE_SETS, weakestColors } from '../ingenious/pieces.ts';
export { Playback, type PlaybackScene } from '../ingenious/playback.ts';
export { dropNuls, INPUT_LIMIT } from '../ingenious/raw-input.ts';
export { viewOfState } from '../ingenious/view.ts';
export { decodeText } from '../ingenious/xml/decode.ts';
export type { Dialogue } from '../match/game.ts';
export { characters, readName, shorten, unknownBot } from '../match/players.ts';
export { finish, nextChange } from '../match/thinking.ts';
export { pairsWith } from '../pairs/game.ts';
export { cardLayouts } from '../pairs/table.ts';
export { pairsDialogue } from '../pairs/text.ts';
export { rememberDialogue } from '../remember/text.ts';
export { Archive } from '../results/archive.ts';
export { type Scoreboard, scoreboards } from '../results/ranking.ts';
export type { Result } from '../results/result.ts';
export { describeSave, type Save } from '../results/saves.ts';
export type { Shelf } from '../results/shelf.ts';
export type { Clock } from '../session/clock.ts';
export { PressGuard } from '../session/press-guard.ts';
export type { Screen } from '../session/screens.ts';
export { type Host, Session } from '../session/session.ts';
export { SetUp } from '../session/set-up.ts';
export { starblindDialogue } from '../starblind/text.ts';
export { forfeit, makeStrategy } from '../strategy/contestant.ts';
export { STRATEGIES } from '../strategy/ladder.ts';
