import { wrapWords } from '@noggin/canvas';
import { clamp } from '@noggin/core/common/values';
import type { RecordViewer } from '@noggin/core/viewer/record-viewer';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { GameView } from '../../../games/game-view.ts';
import { ScrollingText } from '../../components/scrolling-text.tsx';
import type { Size } from '../../size.ts';

/** The rows for the caption and the note. They depend on the window and the board, so that the position keeps still. */
const TEXT_ROWS = { least: 4, most: 6, share: 1 / 7 };
const MOST_TEXT_WIDTH = 96;

interface MovesProps {
  readonly viewer: RecordViewer;
  readonly view: GameView;
  readonly size: Size;
}

/** The position that the viewer has reached, with what happened there and what the review says of it. */
export function Moves({ viewer, view, size }: MovesProps): ReactNode {
  const Position = view.Position ?? view.Table;
  const usualRows = clamp(Math.round(size.height * TEXT_ROWS.share), TEXT_ROWS.least, TEXT_ROWS.most);
  const textRows = Math.min(usualRows, size.height - (view.leastRows?.(viewer.scene) ?? 0));
  const room = { ...size, height: size.height - textRows };
  const width = Math.min(MOST_TEXT_WIDTH, size.width - 2);
  const lines = [
    ...wrapWords(viewer.caption, width).map((text) => ({ text, bold: true })),
    ...wrapWords(viewer.note, width).map((text) => ({ text })),
  ];
  return (
    <Box flexDirection="column" alignItems="center" {...size} flexShrink={0}>
      <Box {...room} flexShrink={0} alignItems="center" justifyContent="center">
        <Position scene={viewer.scene} size={room} scroll={0} dispatch={() => undefined} />
      </Box>
      <ScrollingText key={viewer.index} lines={lines} size={{ width, height: textRows }} centered />
    </Box>
  );
}
