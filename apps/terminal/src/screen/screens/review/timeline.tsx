import { Canvas, textWidth } from '@noggin/canvas';
import { range } from '@noggin/core/common/values';
import type { RecordViewer } from '@noggin/core/viewer/record-viewer';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useAppContext } from '../../app-context.ts';
import { Clickable } from '../../components/clickable.tsx';
import { Picture } from '../../components/picture.tsx';
import { Styled } from '../../components/styled.tsx';

const BUTTONS_WIDTH = 10;
/** Room for the longest position, so that the track keeps its length. */
const POSITION_WIDTH = 20;

interface TimelineProps {
  readonly viewer: RecordViewer;
  onKey(key: string): void;
}

/** The game from its start to its end, with the highlights by their numbers. Its click targets are the stops. */
function drawTrack({ index, last, highlights }: RecordViewer, width: number): Canvas {
  const canvas = new Canvas(width, 1);
  const columnOf = (stop: number): number => Math.round((stop / (last || 1)) * (width - 1));
  const mark = (x: number, stop: number): void => canvas.mark({ x, y: 0, width: 1, height: 1 }, stop);
  canvas.write(0, 0, '─'.repeat(width), { dim: true });
  canvas.write(0, 0, '━'.repeat(columnOf(index)), { tone: 'purple' });
  for (const x of range(0, width - 1)) mark(x, Math.round((x / (width - 1)) * last));
  highlights.forEach((highlight, rank) => {
    canvas.write(columnOf(highlight.index), 0, `${rank + 1}`, { fill: 'purple', bold: true });
    mark(columnOf(highlight.index), highlight.index);
  });
  canvas.write(columnOf(index), 0, '●', { bold: true });
  return canvas;
}

/** One row, as under a video: buttons to step and to play, the track, and the position. */
export function Timeline({ viewer, onKey }: TimelineProps): ReactNode {
  const { size } = useAppContext();
  const buttons = { ArrowLeft: '←', ' ': viewer.playing ? '||' : '|▸', ArrowRight: '→' };
  const positionWidth = Math.max(POSITION_WIDTH, textWidth(viewer.position) + 2);
  const trackWidth = size.width - BUTTONS_WIDTH - 1 - positionWidth;
  return (
    <Box width={size.width} paddingRight={1}>
      {Object.entries(buttons).map(([key, symbol]) => (
        <Clickable key={key} onClick={() => onKey(key)}>
          <Styled bold>{` ${symbol} `}</Styled>
        </Clickable>
      ))}
      <Box marginLeft={1} flexGrow={1}>
        <Picture canvas={drawTrack(viewer, trackWidth)} onPick={(stop) => viewer.seek(stop)} />
      </Box>
      <Styled>{viewer.position}</Styled>
    </Box>
  );
}
