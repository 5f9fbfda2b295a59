import type { Point } from '@noggin/core/timeline';

/** A pointer that has moved this many pixels is dragging. */
export const DRAG_PX = 8;

export function pointOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

export function apart(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}
