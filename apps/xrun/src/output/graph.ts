import { truncate } from '@noggin/core/common/text';
import type { Chart } from '@noggin/core/definition/chart';
import { label, node, PAPER, type SvgNode } from '@noggin/ingenious-pictures/svg';
import { PALETTE } from '@noggin/theme/palette';
import { penOf } from '@noggin/theme/pens';

export const GRAPH_HEIGHT = 230;
const PLOT = { left: 44, top: 40, height: 150 };
const LEGEND_WIDTH = 250;
const LONGEST_NAME = 18;
const LABEL_STEP = 10;
const MUTED = { fill: PAPER.muted };

/** A review's chances as lines, with a legend that gives each at one move. */
export function graph({ title, series, labels, format }: Chart, cursor: number, width: number): SvgNode[] {
  const right = width - LEGEND_WIDTH;
  const bottom = PLOT.top + PLOT.height;
  const xOf = (index: number): number => PLOT.left + ((right - PLOT.left) * index) / (labels.length - 1);
  const yOf = (chance = 0): number => bottom - PLOT.height * chance;
  const grid = [0, 0.5, 1].flatMap((chance) => [
    node('path', { d: `M${PLOT.left} ${yOf(chance)}H${right}`, stroke: PAPER.cell }),
    label(PLOT.left - 8, yOf(chance), format(chance), 12, { ...MUTED, 'text-anchor': 'end' }),
  ]);
  const moves = labels.flatMap((text, index) =>
    index % LABEL_STEP ? [] : label(xOf(index), bottom + 14, text, 12, { ...MUTED, 'text-anchor': 'middle' }),
  );
  const lines = series.flatMap(({ name, values }, order) => {
    const { tone, dashes } = penOf(order);
    const pen = {
      fill: 'none',
      stroke: PALETTE[tone],
      'stroke-width': 2.25,
      'stroke-dasharray': dashes,
      'stroke-linecap': 'round',
    };
    const points = values.map((chance, index) => `${xOf(index).toFixed(1)},${yOf(chance).toFixed(1)}`);
    const y = PLOT.top + 8 + 24 * order;
    return [
      node('polyline', { ...pen, points: points.join(' ') }),
      node('path', { ...pen, d: `M${right + 20} ${y}h30` }),
      label(right + 58, y, `${truncate(name, LONGEST_NAME)} ${format(values[cursor] ?? 0)}`, 13),
    ];
  });
  const mark = node('path', {
    d: `M${xOf(cursor)} ${PLOT.top - 4}V${bottom}`,
    stroke: PALETTE.purple,
    'stroke-width': 2,
  });
  return [label(0, 12, title, 16), ...grid, ...moves, mark, ...lines];
}
