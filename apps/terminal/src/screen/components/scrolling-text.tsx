import { clamp } from '@noggin/core/common/values';
import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { useAppContext } from '../app-context.ts';
import { useListener } from '../hooks/use-listener.ts';
import { VERTICAL_STEPS } from '../input/steps.ts';
import type { Size } from '../size.ts';
import { Clickable } from './clickable.tsx';
import { Styled } from './styled.tsx';

interface ScrollingTextProps {
  readonly lines: readonly { readonly text: string; readonly bold?: boolean }[];
  readonly size: Size;
  /** @default false */
  readonly centered?: boolean;
}

/** Lines in a fixed room. If there are too many, the last row says so, and Up, Down and the wheel scroll them. */
export function ScrollingText({ lines, size, centered }: ScrollingTextProps): ReactNode {
  const { router, words } = useAppContext();
  const [scrolled, setScrolled] = useState(0);
  const last = Math.max(0, lines.length - size.height);
  const scroll = (step: number): void => setScrolled((before) => clamp(before + step, 0, last));
  useListener(router.keys, (key) => scroll(VERTICAL_STEPS[key] ?? 0));
  const first = Math.min(scrolled, last);
  const hasMore = first < last;
  return (
    <Box {...size} flexShrink={0} flexDirection="column" alignItems={centered ? 'center' : 'flex-start'}>
      {lines.slice(first, first + size.height - Number(hasMore)).map(({ text, bold = false }, row) => (
        <Box key={row} height={1}>
          <Styled bold={bold}>{text}</Styled>
        </Box>
      ))}
      {hasMore && (
        <Clickable onClick={() => scroll(size.height - 1)}>
          <Styled dim>{words.more}</Styled>
        </Clickable>
      )}
    </Box>
  );
}
