import { widest } from '@noggin/canvas';
import { Box } from 'ink';
import { type ReactNode, useEffect } from 'react';
import { useAppContext } from '../app-context.ts';
import { Styled } from '../components/styled.tsx';

interface ShareProps {
  readonly text: string;
}

/** A bar at the left, and the space after it. */
const QUOTE_MARGIN = 2;

export function quoteWidth(text: string): number {
  return QUOTE_MARGIN + widest(text.split('\n'));
}

/** The text to share as the result shows it. If it has too many lines, those in the middle give way. */
export function ShareQuote({ text, rows }: ShareProps & { readonly rows: number }): ReactNode {
  const all = text.split('\n');
  const lines = all.length > rows ? all.toSpliced(Math.floor(rows / 2), all.length - rows + 1, '…') : all;
  return (
    <Box flexDirection="column" flexShrink={0}>
      {lines.map((line, row) => (
        <Box key={row}>
          <Styled tone="purple">{'▌ '}</Styled>
          <Styled>{line}</Styled>
        </Box>
      ))}
    </Box>
  );
}

/**
 * Copies the text. A terminal may refuse that without a word, so the text also stands alone at the left edge, and the
 * mouse is given back to the terminal for selecting it.
 */
export function SharePage({ text }: ShareProps): ReactNode {
  const { terminal, size, words } = useAppContext();
  useEffect(() => {
    terminal.copy(text);
    terminal.takeMouse(false);
    return () => terminal.takeMouse(true);
  }, [terminal, text]);
  return (
    <Box flexDirection="column" width={size.width} rowGap={1}>
      <Box flexDirection="column">
        <Styled bold>{words.share.copied}</Styled>
        <Styled dim>{words.share.byHand}</Styled>
      </Box>
      <Styled wrap>{text}</Styled>
    </Box>
  );
}
