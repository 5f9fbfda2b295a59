import { listWords } from '../../words/format.ts';
import { cellOf, colorOf, toPlacement } from './engine/codes.ts';
import { placementFault, spaceFault } from './engine/moves.ts';
import { gainOf } from './engine/placements.ts';
import { COLORS, type Color, GOAL, type Placement, type Score, weakestColors } from './pieces.ts';
import { describeGain, describePlacement } from './text.ts';
import { type IngeniousView, positionOf, type SeatView } from './view.ts';

/** A tile over the board that is not placed yet. */
export interface Preview {
  readonly placement: Placement;
  readonly fits: boolean;
  /** What each half would add to its track. */
  readonly points: readonly [number, number];
  /** The cells that it would score from. */
  readonly lines: readonly number[];
  /** Its points in words, or why it doesn't fit. */
  readonly text: string;
  /** Its colours and cells in words. */
  readonly label: string;
}

function scoreInTurn({ seats, turn }: IngeniousView): Score {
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
export function previewOf(view: IngeniousView, code: number): Preview {
  const position = positionOf(view);
  const placement = toPlacement(code);
  const label = describePlacement(placement);
  const fault = placementFault(position, code);
  if (fault) {
    // The rules name the cell by its coordinates, which a board doesn't show.
    const text = fault === spaceFault(position, code) ? 'A tile needs two free cells.' : fault;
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
  const cap = capped.length ? `: ${listWords(capped)} stop${capped.length > 1 ? '' : 's'} at ${GOAL}` : '';
  return {
    placement,
    label,
    fits: true,
    points: [firstPoints, gain[c1] - (c0 === c1 ? firstPoints : 0)],
    lines: [...first, ...second],
    text: `Scores ${describeGain(gain)}${cap}.`,
  };
}

/** Why a hint is worth taking, for a player who sees it on the board. */
export function explainHint(view: IngeniousView, code: number): string {
  const gain = trackGain(view, code);
  const weakest = weakestColors(scoreInTurn(view));
  const helps = weakest.length < COLORS.length && weakest.some((color) => gain[color]);
  return `Hint: this ${helps ? 'raises your weakest colour' : 'did best in trial games'}, and scores ${describeGain(gain)}.`;
}
