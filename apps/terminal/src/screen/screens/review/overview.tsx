import { fit, widest, wrapWords } from '@noggin/canvas';
import { CHART_ROWS, drawChart } from '@noggin/canvas/chart';
import { clamp } from '@noggin/core/common/values';
import type { RecordViewer } from '@noggin/core/viewer/record-viewer';
import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { useAppContext } from '../../app-context.ts';
import { Clickable } from '../../components/clickable.tsx';
import { Picture } from '../../components/picture.tsx';
import { ScrollingText } from '../../components/scrolling-text.tsx';
import { Styled } from '../../components/styled.tsx';
import type { Size } from '../../size.ts';

const PROGRESS_WIDTH = 36;
/** A highlight's key with a space on each side, a space, and the gap after its label. */
const HIGHLIGHT_MARGIN = 6;
/** Each highlight has a digit for its key. */
const MOST_HIGHLIGHTS = 9;

interface OverviewProps {
  readonly viewer: RecordViewer;
  readonly size: Size;
  onHighlight(index: number): void;
}

function Progress({ viewer: { progress, words } }: Pick<OverviewProps, 'viewer'>): ReactNode {
  const done = Math.round(progress * PROGRESS_WIDTH);
  return (
    <Box flexDirection="column" alignItems="center">
      <Styled>{words.working(progress)}</Styled>
      <Box>
        <Styled tone="purple">{'█'.repeat(done)}</Styled>
        <Styled dim>{'░'.repeat(PROGRESS_WIDTH - done)}</Styled>
      </Box>
    </Box>
  );
}

/** The highlights in as many columns as fit, and the rows that they take with their heading. */
function highlightsOf({ viewer, size, onHighlight }: OverviewProps): { rows: number; node: ReactNode } {
  const highlights = viewer.highlights.slice(0, MOST_HIGHLIGHTS);
  if (!highlights.length) return { rows: 0, node: undefined };
  const longest = widest(highlights.map(({ label }) => label));
  const width = Math.min(size.width, longest + HIGHLIGHT_MARGIN);
  const node = (
    <Box flexDirection="column" flexShrink={0}>
      <Styled bold>{viewer.words.highlights}</Styled>
      <Box flexWrap="wrap" width={size.width}>
        {highlights.map(({ index, label }, rank) => (
          <Clickable key={rank} width={width} onClick={() => onHighlight(index)}>
            <Styled bold fill="purple">{` ${rank + 1} `}</Styled>
            <Styled bold={index === viewer.index}>{fit(` ${label}`, width - 3)}</Styled>
          </Clickable>
        ))}
      </Box>
    </Box>
  );
  return { rows: 1 + Math.ceil(highlights.length / Math.floor(size.width / width)), node };
}

function ReviewChart({ viewer, size: { width, height } }: Omit<OverviewProps, 'onHighlight'>): ReactNode {
  const { capabilities } = useAppContext();
  const { review, chartCursor } = viewer;
  // A move's animation has many frames, and the chart is the same in all of them.
  const canvas = useMemo(
    () => review?.chart && drawChart(review.chart, { width, height }, capabilities, chartCursor),
    [review, width, height, capabilities, chartCursor],
  );
  return canvas && <Picture canvas={canvas} onPick={(point) => viewer.seekChartPoint(point)} />;
}

/** The game as a whole: the summary, the chart and the highlights, or how far the work on them is. */
export function Overview(props: OverviewProps): ReactNode {
  const { viewer, size } = props;
  const { review } = viewer;
  if (!review)
    return (
      <Box {...size} flexShrink={0} alignItems="center" justifyContent="center">
        <Progress viewer={viewer} />
      </Box>
    );
  const highlights = highlightsOf(props);
  const paragraphs = review.summary.map((text) => wrapWords(text, size.width));
  // A row parts the summary from each of the others.
  const room = size.height - Number(Boolean(review.chart)) - (highlights.rows && highlights.rows + 1);
  const spare = room - paragraphs.flat().length;
  const isRoomy = spare - paragraphs.length >= (review.chart ? CHART_ROWS.most : 0);
  const lines = paragraphs.flatMap((paragraph, index) => (isRoomy && index ? ['', ...paragraph] : paragraph));
  const chartRows = review.chart ? clamp(spare, CHART_ROWS.least, CHART_ROWS.most) : 0;
  return (
    <Box {...size} flexShrink={0} flexDirection="column" justifyContent="center" rowGap={1}>
      <ScrollingText
        lines={lines.map((text) => ({ text }))}
        size={{ ...size, height: Math.min(lines.length, room - chartRows) }}
      />
      <ReviewChart viewer={viewer} size={{ ...size, height: chartRows }} />
      {highlights.node}
    </Box>
  );
}
