import type { PointerIntent } from '../../definition/layout.ts';
import type { Options, Player } from '../../definition/types.ts';
import type { Summary } from './ending.ts';
import type { Fault } from './engine/faults.ts';
import type { IngeniousMove } from './engine/moves.ts';
import type { Position } from './engine/position.ts';
import type { IngeniousEvent } from './events.ts';
import type { RuleSet } from './pieces.ts';
import type { IngeniousScene } from './scene-types.ts';
import type { IngeniousView } from './view.ts';

export interface IngeniousOptions extends Options {
  readonly rules: RuleSet;
}

/** A tile in the air. */
export interface Aim {
  /** Its place in the hand. */
  readonly tile: number;
  /** Where its first half is. */
  readonly cell: number;
  /** The direction in which its second half would like to lie, from 0 (north) to 5. */
  readonly rotation: number;
}

/** Where the tile was while a mouse kept still, and for how long. */
export interface Rest {
  readonly aim: Aim;
  readonly ms: number;
}

/** A mouse over the board. */
export interface Hover {
  readonly cell: number;
  /** When it last moved, counted from the last move of the game. */
  readonly movedAtMs: number;
  /** Since it came onto the board, or the tile was last changed in another way. */
  readonly rests: readonly Rest[];
}

export interface IngeniousControls extends Aim {
  /** Nobody else plays at this screen, so the hand is never covered. */
  readonly alone?: boolean;
  /** The seat that has asked to see its hand in this turn. */
  readonly uncovered: number | undefined;
  /** The player has put the tile where it is, so a pick of it places it. */
  readonly aimed?: boolean;
  readonly hover?: Hover | undefined;
  /** The cell to which a mouse went while the others played. The tile starts there. */
  readonly awaited?: number | undefined;
  /** When a replay will end, counted from the last move of the game. */
  readonly replayUntilMs?: number;
  /** These two stay on the board while a mouse moves the tile away. */
  readonly hint?: Aim | undefined;
  readonly refused?: Aim | undefined;
}

export interface IngeniousTypes {
  options: IngeniousOptions;
  /** The position in a state is never changed: a move is made on a copy. */
  state: {
    readonly players: readonly Player[];
    readonly position: Position;
    readonly events?: readonly IngeniousEvent[];
  };
  view: IngeniousView;
  move: IngeniousMove;
  event: IngeniousEvent;
  controls: IngeniousControls;
  intent:
    | PointerIntent
    /** A mouse has moved over this cell or, without one, off the board. */
    | { readonly type: 'hover'; readonly index: number | undefined }
    | { readonly type: 'choose'; readonly tile: number }
    | { readonly type: 'rotate'; readonly step: 1 | -1 }
    | { readonly type: 'flip' | 'place' | 'uncover' | 'swap' | 'keep' | 'hurry' | 'replay' };
  scene: IngeniousScene;
  reason: Fault;
  summary: Summary;
}
