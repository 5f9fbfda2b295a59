import type { Canvas } from '@noggin/canvas';
import { Box, Transform } from 'ink';
import { type ReactNode, useRef } from 'react';
import { useAppContext } from '../app-context.ts';
import { Clickable } from './clickable.tsx';

/** Narrow, so that the lines of a board's strips often repeat. */
const STRIP_WIDTH = 6;
/** The columns that a row's number may take. */
const NUMBER_WIDTH = 3;

interface PictureProps {
  readonly canvas: Canvas;
  /** A press on a target may begin a drag. @default false */
  readonly draggable?: boolean;
  onPick?(target: number): void;
  /** A drag from a `draggable` picture has ended on a target. */
  onDrop?(target: number): void;
  /** The mouse has come to another target. */
  onPoint?(target: number): void;
  /** The mouse has moved at all, over a target or off them. */
  onHover?(target: number | undefined): void;
}

/**
 * Ink would measure and parse every character of a picture for each frame, which is too slow in a large window.
 * So it lays out only the rows' numbers, and gets their text as it writes. It parses a line that repeats only once.
 */
function Strip({ width, lines }: { readonly width: number; readonly lines: readonly string[] }): ReactNode {
  return (
    <Box width={Math.max(width, NUMBER_WIDTH)} flexShrink={0}>
      <Transform transform={(row) => lines[Number(row)] ?? ''}>{[...lines.keys()].join('\n')}</Transform>
    </Box>
  );
}

/** A drawing, whose targets answer to the mouse. */
export function Picture({ canvas, draggable, onPick, onDrop, onPoint, onHover }: PictureProps): ReactNode {
  const { capabilities } = useAppContext();
  const pointed = useRef<number>(undefined);
  const onTarget =
    (handle?: (target: number) => void) =>
    (x: number, y: number): void => {
      const target = canvas.targetAt(x, y);
      if (target !== undefined) handle?.(target);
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
      draggable={draggable}
      onClick={onTarget(onPick)}
      onDrop={onTarget(onDrop)}
      onHover={hover}
      onLeave={() => onHover?.(undefined)}
    >
      {canvas.strips(STRIP_WIDTH, capabilities).map((strip, index) => (
        <Strip key={index} {...strip} />
      ))}
    </Clickable>
  );
}
