import type { Canvas } from '@noggin/canvas';
import { Text } from 'ink';
import { type ReactNode, useRef } from 'react';
import { useAppContext } from '../app-context.ts';
import { Clickable } from './clickable.tsx';

interface PictureProps {
  readonly canvas: Canvas;
  onPick?(target: number): void;
  /** The mouse has come to another target. */
  onPoint?(target: number): void;
  /** The mouse has moved at all, over a target or off them. */
  onHover?(target: number | undefined): void;
}

/** A drawing, whose targets answer to the mouse. */
export function Picture({ canvas, onPick, onPoint, onHover }: PictureProps): ReactNode {
  const { capabilities } = useAppContext();
  const pointed = useRef<number>(undefined);
  const click = (x: number, y: number): void => {
    const target = canvas.targetAt(x, y);
    if (target !== undefined) onPick?.(target);
  };
  const hover = (x: number, y: number): void => {
    const target = canvas.targetAt(x, y);
    if (target !== undefined && target !== pointed.current) onPoint?.(target);
    pointed.current = target;
    onHover?.(target);
  };
  return (
    <Clickable
      width={canvas.width}
      height={canvas.height}
      onClick={click}
      onHover={hover}
      onLeave={() => onHover?.(undefined)}
    >
      <Text>{canvas.lines(capabilities).join('\n')}</Text>
    </Clickable>
  );
}
