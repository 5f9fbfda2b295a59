import type { StarColor } from './code.ts';

export interface Star {
  readonly letter: string;
  readonly color: StarColor;
}

export interface PaletteStar extends Star {
  /** The player has crossed it off. */
  readonly ruledOut: boolean;
}

export interface GuessRow {
  readonly stars: readonly Star[];
  /** The bars that have appeared so far. */
  readonly bars: readonly ('green' | 'yellow')[];
  /** The feedback written out. */
  readonly text: string;
  /** How many codes were still possible after it. Only at the end, and only where that could be counted. */
  readonly possible: number | undefined;
}

export interface StarBlindScene {
  readonly status: string;
  readonly rows: readonly GuessRow[];
  readonly draft: readonly (Star | undefined)[];
  /** In a replay it is -1. */
  readonly cursor: number;
  readonly palette: readonly PaletteStar[];
  /** The next colour that is pressed will be crossed off or brought back, and not added. */
  readonly marking: boolean;
  /** The row that the draft repeats, while the player is asked whether to guess it anyway. */
  readonly repeated: number | undefined;
  /** How often that has been asked since the last guess. */
  readonly questions: number;
  /** In a replay, the earlier row by which the latest guess could not be the code. */
  readonly contradicted?: number | undefined;
  readonly secret: readonly Star[] | undefined;
}
