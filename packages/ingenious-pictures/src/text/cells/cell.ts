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
  played: '{}',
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

/** Whether it only marks where a tile could go, or where one went instead of the better one. */
export function isOutline({ mark }: CellPicture): boolean {
  return mark === 'hint' || mark === 'played';
}

/** Whether it belongs to a tile in the air, the chosen one of a hand, or an outline. Those lie on top, in a rim. */
export function isRaised(cell: CellPicture): boolean {
  const { mark } = cell;
  return mark === 'aimed' || mark === 'chosen' || mark === 'refused' || isOutline(cell);
}
