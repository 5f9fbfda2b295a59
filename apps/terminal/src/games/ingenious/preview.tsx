import { wrapWords } from '@noggin/canvas';
import type { BoardScene } from '@noggin/core/ingenious';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Styled } from '../../screen/components/styled.tsx';

/** About the longest thing that there is to say of a tile in the air. */
const LONGEST = 60;

interface PreviewProps {
  readonly board: BoardScene;
  readonly width: number;
}

export function previewRows(width: number): number {
  return Math.ceil(LONGEST / width);
}

/** What the tile in the air would score. It keeps its rows when empty, so that nothing around it moves. */
export function Preview({ board: { preview }, width }: PreviewProps): ReactNode {
  const rows = previewRows(width);
  return (
    <Box height={rows} flexShrink={0}>
      <Styled wrap bold={preview?.fits}>
        {wrapWords(preview?.text ?? '', width)
          .slice(0, rows)
          .join('\n')}
      </Styled>
    </Box>
  );
}
