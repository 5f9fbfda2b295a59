import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Clickable } from './clickable.tsx';
import { Styled } from './styled.tsx';

interface PagerProps {
  readonly title: string;
  onTurn(step: number): void;
}

/** The title of one of several things, between arrows that lead to the others. */
export function Pager({ title, onTurn }: PagerProps): ReactNode {
  return (
    <Box flexShrink={0}>
      <Clickable onClick={() => onTurn(-1)}>
        <Styled dim>{' ‹  '}</Styled>
      </Clickable>
      <Clickable onClick={() => onTurn(1)}>
        <Styled bold>{title}</Styled>
        <Styled dim>{'  › '}</Styled>
      </Clickable>
    </Box>
  );
}
