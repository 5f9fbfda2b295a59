import type { DOMElement } from 'ink';

/** Coordinates are from the top left of the element. */
export interface Hotspot {
  readonly element: DOMElement | null;
  click?(x: number, y: number): void;
  hover?(x: number, y: number): void;
  /** The mouse has moved on to somewhere else. */
  leave?(): void;
}

function originOf(element: DOMElement | undefined): { x: number; y: number } {
  if (!element?.yogaNode) return { x: 0, y: 0 };
  const parent = originOf(element.parentNode);
  return {
    x: parent.x + element.yogaNode.getComputedLeft(),
    y: parent.y + element.yogaNode.getComputedTop(),
  };
}

/** The parts of the screen that answer to the mouse, found where Ink laid them out. */
export class Hotspots {
  readonly #spots = new Set<Hotspot>();
  #hovered: Hotspot | undefined;

  add(spot: Hotspot): () => void {
    this.#spots.add(spot);
    return () => this.#spots.delete(spot);
  }

  /** Where spots are nested, the innermost that takes this kind of event gets it. */
  handle({ type, x, y }: { type: 'click' | 'hover'; x: number; y: number }): void {
    const hits = [...this.#spots].flatMap((spot) => {
      const layout = spot.element?.yogaNode?.getComputedLayout();
      if (!layout || !spot.element || !spot[type]) return [];
      const origin = originOf(spot.element);
      const [left, top] = [x - origin.x, y - origin.y];
      return left >= 0 && top >= 0 && left < layout.width && top < layout.height
        ? { spot, left, top, width: layout.width }
        : [];
    });
    const [hit] = hits.sort((a, b) => a.width - b.width);
    if (type === 'hover') {
      if (this.#hovered?.element !== hit?.spot.element) this.#hovered?.leave?.();
      this.#hovered = hit?.spot;
    }
    hit?.spot[type]?.(hit.left, hit.top);
  }
}
