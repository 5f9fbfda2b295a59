import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useAppContext } from '../app-context.ts';
import type { Size } from '../size.ts';
import { Styled } from './styled.tsx';

/** A piece tumbles through these as it turns. */
const SHAPES = '▀▌▄▐';

interface ConfettiProps {
  readonly size: Size;
  /** How many rows at the top to leave clear. @default 0 */
  readonly clearRows?: number;
}

/** A win's confetti, over what stands before it in the same box and under what follows. */
export function Confetti({ size, clearRows = 0 }: ConfettiProps): ReactNode {
  const { session } = useAppContext();
  return session.celebration.map(({ x, y, angle, tone, opacity }, index) => {
    const [left, top] = [Math.floor(x * size.width), Math.floor(y * size.height)];
    if (left < 0 || left >= size.width || top < clearRows || top >= size.height) return undefined;
    const shape = opacity < 0.5 ? '·' : SHAPES.charAt(Math.floor(Math.abs(angle) / 90) % SHAPES.length);
    return (
      <Box key={index} position="absolute" left={left} top={top}>
        <Styled tone={tone}>{shape}</Styled>
      </Box>
    );
  });
}
