import { wrapWords } from '@noggin/canvas';
import type { Style } from '@noggin/canvas/capabilities';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Styled } from './styled.tsx';

const WIDTH = 72;

/** A text in centred lines that fit the smallest window. */
export function Paragraph({ children, ...style }: Style & { readonly children: string }): ReactNode {
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      {wrapWords(children, WIDTH).map((line) => (
        <Styled key={line} {...style}>
          {line}
        </Styled>
      ))}
    </Box>
  );
}
