import { sentenceFor } from '../../definition/words.ts';
import { cellOf, colorOf, toPlacement } from './engine/codes.ts';
import { placementFault } from './engine/faults.ts';
import { gainOf } from './engine/placements.ts';
import { COLORS, type Color, GOAL, type Score } from './pieces.ts';
import type { Preview } from './scene-types.ts';
import { type IngeniousView, positionOf, type SeatView } from './view.ts';
import type { IngeniousWords } from './words/en.ts';

export function scoreInTurn({ seats, turn }: IngeniousView): Score {
  return (seats[turn] as SeatView).score;
}

/** What the tracks of the player in turn would gain. Under classic rules that may be less than the lines hold. */
export function trackGain(view: IngeniousView, code: number): Score {
  const gain = gainOf(positionOf(view), code);
  const room = (color: Color): number =>
    view.rules === 'classic' ? Math.max(0, GOAL - scoreInTurn(view)[color]) : Infinity;
  return Object.fromEntries(COLORS.map((color) => [color, Math.min(gain[color], room(color))])) as Score;
}

/** How a placement would fare for the player in turn. */
export function previewOf(view: IngeniousView, code: number, words: IngeniousWords): Preview {
  const position = positionOf(view);
  const placement = toPlacement(code);
  const label = words.placement(placement);
  const fault = placementFault(position, code);
  if (fault) {
    // The rules name the cell by its coordinates, which a board doesn't show.
    const noSpace = fault.code === 'cell-taken' || fault.code === 'halves-apart';
    const text = noSpace ? words.preview.noSpace : sentenceFor(words.refusals, fault);
    return { placement, label, fits: false, points: [0, 0], lines: [], text };
  }
  const { c0, c1 } = placement;
  const [first = [], second = []] = [0, 1].map((half) =>
    position.board.lines(cellOf(code, half), colorOf(code, half)),
  );
  const gain = trackGain(view, code);
  const firstPoints = Math.min(first.length, gain[c0]);
  const uncapped = gainOf(position, code);
  const capped = COLORS.filter((color) => gain[color] < uncapped[color]);
  return {
    placement,
    label,
    fits: true,
    points: [firstPoints, gain[c1] - (c0 === c1 ? firstPoints : 0)],
    lines: [...first, ...second],
    text: words.preview.scores(gain, capped),
  };
}
