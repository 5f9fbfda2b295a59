import type { Style } from '@noggin/canvas/capabilities';
import type { Color } from '@noggin/core/ingenious';
import type { Point } from '../scale.ts';

/** What stands on either side of a symbol. */
export const MARKS = {
  none: '  ',
  start: '()',
  recent: '‹›',
  scoring: '··',
  aimed: '[]',
  chosen: '[]',
  refused: '××',
  hint: '??',
} as const;

export type Mark = keyof typeof MARKS;

/** One cell of a board or a hand, at the place of its symbol. */
export interface CellPicture extends Point {
  readonly color?: Color | undefined;
  readonly mark: Mark;
  /** Where the other half of its tile is. */
  readonly twin?: Point | undefined;
  /** It shines as it lands or scores or, if it is free, because a first tile may go there. */
  readonly lit?: boolean;
}

/** Brighter than any tile, on a light or a dark terminal and without colour. */
export const HIGHLIGHT: Style = { inverse: true, bold: true };

/** Whether it belongs to a tile in the air, the chosen one of a hand, or a hint. Those lie on top, in a rim. */
export function isRaised({ mark }: CellPicture): boolean {
  return mark === 'aimed' || mark === 'chosen' || mark === 'refused' || mark === 'hint';
}
