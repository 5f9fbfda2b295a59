import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useAppContext } from '../app-context.ts';
import { Paragraph } from '../components/paragraph.tsx';

interface NothingYetProps {
  readonly headline: string;
  /** What will stand here, and how to get it. */
  readonly promise: string;
}

/** What the history and the statistics show before there is a game to show. */
export function NothingYet({ headline, promise }: NothingYetProps): ReactNode {
  const { words } = useAppContext();
  return (
    <Box flexDirection="column" alignItems="center" justifyContent="center" flexGrow={1} rowGap={1}>
      <Paragraph bold>{headline}</Paragraph>
      <Paragraph>{promise}</Paragraph>
      <Paragraph dim>{words.history.playedElsewhere}</Paragraph>
    </Box>
  );
}
