import type { Options } from '../match/game.ts';
import type { PointerIntent } from '../match/layout.ts';
import type { Player } from '../match/players.ts';
import type { IngeniousMove } from './engine/moves.ts';
import type { Position } from './engine/position.ts';
import type { Placement, RuleSet, Score } from './pieces.ts';
import type { IngeniousScene } from './scene.ts';
import type { IngeniousView } from './view.ts';

export interface IngeniousOptions extends Options {
  readonly rules: RuleSet;
}

/** A tile in the air. */
export interface IngeniousControls {
  /** Its place in the hand. */
  readonly tile: number;
  /** Where its first half is. */
  readonly cell: number;
  /** The direction in which its second half would like to lie, from 0 (north) to 5. */
  readonly rotation: number;
  /** The seat that has asked to see its hand in this turn. */
  readonly uncovered: number | undefined;
}

export interface Placed {
  readonly type: 'placed';
  readonly seat: number;
  readonly placement: Placement;
  /** The cells that scored. */
  readonly lines: readonly number[];
  readonly before: Score;
  readonly after: Score;
}

export interface IngeniousTypes {
  options: IngeniousOptions;
  /** The position in a state is never changed: a move is made on a copy. */
  state: { readonly players: readonly Player[]; readonly position: Position };
  view: IngeniousView;
  move: IngeniousMove;
  event:
    | Placed
    | { readonly type: 'swapped' | 'kept'; readonly seat: number }
    | { readonly type: 'forfeited'; readonly seat: number; readonly reason: string };
  controls: IngeniousControls;
  intent:
    | PointerIntent
    | { readonly type: 'choose'; readonly tile: number }
    | { readonly type: 'rotate'; readonly step: 1 | -1 }
    | { readonly type: 'flip' | 'place' | 'uncover' | 'swap' | 'keep' };
  scene: IngeniousScene;
}
