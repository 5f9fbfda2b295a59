import { Canvas, fit, textWidth, widest } from '@noggin/canvas';
import { CHART_ROWS, drawChart } from '@noggin/canvas/chart';
import { clamp, range } from '@noggin/core/common/values';
import type { Chart } from '@noggin/core/definition/chart';
import type { Sheet } from '@noggin/core/statistics/sheet';
import { type ReactNode, useState } from 'react';
import { useAppContext } from '../../app-context.ts';
import { type Block, textBlock } from '../../blocks.tsx';
import { Picture } from '../../components/picture.tsx';
import type { Size } from '../../size.ts';

const GAP = 3;

function pictureBlock(canvas: Canvas): Block {
  return { rows: canvas.height, node: <Picture canvas={canvas} /> };
}

/** Each label with its value, in two columns where they fit. */
function drawFacts(facts: Sheet['facts'], width: number): Canvas {
  const longest = widest(facts.map(({ label, value }) => label + value));
  const columns = 2 * (longest + GAP) + GAP <= width ? 2 : 1;
  const columnWidth = Math.floor((width + GAP) / columns) - GAP;
  const rows = Math.ceil(facts.length / columns);
  const canvas = new Canvas(width, rows);
  facts.forEach(({ label, value }, index) => {
    const [x, y] = [Math.floor(index / rows) * (columnWidth + GAP), index % rows];
    const valueX = x + columnWidth - textWidth(value);
    const end = canvas.write(x, y, fit(label, valueX - x - 1).trimEnd());
    canvas.fill({ x: end + 1, y, width: valueX - end - 2, height: 1 }, '·', { dim: true });
    canvas.write(valueX, y, value, { bold: true });
  });
  return canvas;
}

/** The first column holds labels, and takes the width that the figures leave. */
function drawTable({ title, head, rows }: Sheet['tables'][number], width: number): Canvas {
  const lines = [head, ...rows];
  const canvas = new Canvas(width, 1 + lines.length);
  const widths = range(1, head.length - 1).map((column) => widest(lines.map((line) => line[column] ?? '')));
  const labelWidth = width - widths.reduce((sum, each) => sum + GAP + each, 0);
  canvas.write(0, 0, fit(title, width), { bold: true });
  lines.forEach(([label = '', ...figures], row) => {
    const cells = figures.map((figure, column) => figure.padStart(GAP + (widths[column] as number)));
    canvas.write(0, 1 + row, fit(label, labelWidth) + cells.join(''), { dim: row === 0 });
  });
  return canvas;
}

/** A chart whose cursor follows the mouse. */
function HoverChart({ chart, size }: { readonly chart: Chart; readonly size: Size }): ReactNode {
  const { capabilities } = useAppContext();
  const [cursor, setCursor] = useState<{ chart: Chart; point: number | undefined }>();
  const point = cursor?.chart === chart ? cursor.point : undefined;
  return (
    <Picture
      canvas={drawChart(chart, size, capabilities, point)}
      onHover={(target) => target !== point && setCursor({ chart, point: target })}
    />
  );
}

/** A sheet in blocks that each fit a column. A long table is cut into several, each with the head. */
export function sheetBlocks({ facts, tables, charts, notes }: Sheet, { width, height }: Size): Block[] {
  const tableRows = height - 2;
  const chartSize = { width, height: clamp(Math.floor((height - 2) / 3), CHART_ROWS.least, CHART_ROWS.most) };
  return [
    pictureBlock(drawFacts(facts, width)),
    ...tables.flatMap((table) =>
      range(0, table.rows.length - 1, tableRows).map((first) =>
        pictureBlock(drawTable({ ...table, rows: table.rows.slice(first, first + tableRows) }, width)),
      ),
    ),
    ...charts.map((chart) => ({
      rows: chartSize.height,
      node: <HoverChart chart={chart} size={chartSize} />,
    })),
    ...notes.map((note) => textBlock(note, width, true)),
  ];
}
