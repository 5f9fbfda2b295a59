export type { IngeniousMove } from './engine/moves.ts';
export { ingenious } from './game.ts';
export {
  COLORS,
  type Color,
  type Placement,
  type PlayerState,
  type RuleSet,
  type Score,
  type Tile,
} from './pieces.ts';
export type { BoardScene, IngeniousScene, Preview, SeatScene } from './scene-types.ts';
export type { IngeniousTypes } from './types.ts';
export { type IngeniousView, stateOfView } from './view.ts';
export { readState } from './xml/read.ts';
export { writeState } from './xml/write.ts';
