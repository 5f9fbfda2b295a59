import { Box, type BoxProps, type DOMElement } from 'ink';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useAppContext } from '../app-context.ts';

interface ClickableProps extends BoxProps {
  readonly children: ReactNode;
  readonly draggable?: boolean | undefined;
  onClick(x: number, y: number): void;
  onDrop?(x: number, y: number): void;
  onHover?(x: number, y: number): void;
  onLeave?(): void;
}

/** A box that answers to the mouse. */
export function Clickable({
  draggable,
  onClick,
  onDrop,
  onHover,
  onLeave,
  children,
  ...layout
}: ClickableProps): ReactNode {
  const { hotspots } = useAppContext().router;
  const box = useRef<DOMElement>(null);
  useLayoutEffect(() =>
    hotspots.add({
      element: box.current as DOMElement,
      draggable,
      click: onClick,
      drop: onDrop,
      hover: onHover,
      leave: onLeave,
    }),
  );
  return (
    <Box ref={box} flexShrink={0} {...layout}>
      {children}
    </Box>
  );
}
