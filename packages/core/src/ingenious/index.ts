export { ingeniousDialogue } from './dialogue.ts';
export type { IngeniousMove } from './engine/moves.ts';
export {
  type Frame,
  type FrameSeat,
  framesOfRecord,
  framesOfState,
  stateOfFrame,
  withSuggestion,
} from './frames.ts';
export { ingenious } from './game.ts';
export { boardLayout, type Cell, cellCount, halves, locate, START_CELLS } from './geometry.ts';
export {
  COLORS,
  type Color,
  GOAL,
  type Placement,
  type PlayerState,
  type RuleSet,
  type Score,
  type Tile,
  weakestColors,
} from './pieces.ts';
export { Playback, type PlaybackScene } from './playback.ts';
export type { BoardScene, IngeniousScene, Preview, SeatScene } from './scene.ts';
export type { IngeniousTypes } from './types.ts';
export { type IngeniousView, stateOfView, viewOfState } from './view.ts';
export { decodeText } from './xml/decode.ts';
export { readState } from './xml/read.ts';
export { writeState } from './xml/write.ts';
