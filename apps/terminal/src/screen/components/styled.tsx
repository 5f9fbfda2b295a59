import { paint, type Style } from '@noggin/canvas/capabilities';
import { Text } from 'ink';
import type { ReactNode } from 'react';
import { useAppContext } from '../app-context.ts';

interface StyledProps extends Style {
  readonly children: string;
  /** Goes on to further lines instead of being cut. @default false */
  readonly wrap?: boolean;
}

/** Text in a style. It takes the place of Ink's colours, which know nothing of `--no-color` and `--ascii`. */
export function Styled({ children, wrap, ...style }: StyledProps): ReactNode {
  const { capabilities } = useAppContext();
  return <Text wrap={wrap ? 'wrap' : 'truncate'}>{paint(children, style, capabilities)}</Text>;
}
