import type { Canvas } from '@noggin/visuals/text';
import { Text } from 'ink';
import { type ReactNode, useRef } from 'react';
import { useApp } from '../context.ts';
import { Clickable } from './clickable.tsx';

interface PictureProps {
  readonly canvas: Canvas;
  onPick?(target: number): void;
  onPoint?(target: number): void;
}

/** A drawing, whose targets answer to the mouse. */
export function Picture({ canvas, onPick, onPoint }: PictureProps): ReactNode {
  const { look } = useApp().shell;
  const pointed = useRef<number>(undefined);
  const click = (x: number, y: number): void => {
    const target = canvas.targetAt(x, y);
    if (target !== undefined) onPick?.(target);
  };
  const hover = (x: number, y: number): void => {
    const target = canvas.targetAt(x, y);
    if (target !== undefined && target !== pointed.current) onPoint?.(target);
    pointed.current = target;
  };
  return (
    <Clickable width={canvas.width} height={canvas.height} onClick={click} onHover={hover}>
      <Text>{canvas.lines(look).join('\n')}</Text>
    </Clickable>
  );
}
