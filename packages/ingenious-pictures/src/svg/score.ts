import { GOAL } from '@noggin/core/games/ingenious/pieces';
import { COLORS, type SeatScene } from '@noggin/core/ingenious';
import { PALETTE } from '@noggin/theme/palette';
import { en as words } from '../words/en.ts';
import { label, node, PAPER, type SvgNode } from './node.ts';
import { face } from './pieces.ts';

const ROW = 22;
const STEP = 9;
const LEFT = 28;

export const SCORE_SIZE = { width: 290, height: ROW * COLORS.length } as const;

/** Six tracks to 18, with the weakest colours named. */
export function scoreSvg({ score, weakest }: Pick<SeatScene, 'score' | 'weakest'>): SvgNode {
  const right = LEFT + STEP * GOAL;
  const rows = COLORS.map((color, row) => {
    const y = ROW * (row + 0.5);
    const track = (points: number, name: string, stroke: string): SvgNode =>
      node('path', {
        d: `M${LEFT} ${y}h${STEP * points}`,
        class: name,
        stroke,
        'stroke-width': 11,
        'stroke-dasharray': '7.5 1.5',
      });
    const points = `${Math.round(score[color])}`;
    // While all six tie, none stands out.
    const marked = weakest.includes(color) && weakest.length < COLORS.length;
    return node('g', {}, [
      face(color, { x: 11, y }, 0, 0.64),
      track(GOAL, 'cell', PAPER.cell),
      track(Math.min(GOAL, score[color]), color, PALETTE[color]),
      label(right + 6, y, points, 13),
      label(
        SCORE_SIZE.width - 2,
        y,
        marked ? words.weakest : words.color(color),
        points.length > 4 ? 9 : 11.5,
        {
          'text-anchor': 'end',
          ...(marked ? { 'text-decoration': 'underline' } : { class: 'muted', fill: PAPER.muted }),
        },
      ),
    ]);
  });
  return node('svg', { viewBox: `0 0 ${SCORE_SIZE.width} ${SCORE_SIZE.height}` }, rows);
}
