import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Clickable } from './clickable.tsx';
import { Styled } from './styled.tsx';

interface TabsProps {
  readonly labels: readonly string[];
  readonly chosen: number;
  onChoose(index: number): void;
}

/** Labels side by side, of which one is chosen. */
export function Tabs({ labels, chosen, onChoose }: TabsProps): ReactNode {
  return (
    <Box columnGap={1} flexShrink={0}>
      {labels.map((label, index) => (
        <Clickable key={label} onClick={() => onChoose(index)}>
          {index === chosen ? (
            <Styled bold fill="purple">{`[ ${label} ]`}</Styled>
          ) : (
            <Styled>{`  ${label}  `}</Styled>
          )}
        </Clickable>
      ))}
    </Box>
  );
}
