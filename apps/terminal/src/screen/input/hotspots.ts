import { type DOMElement, measureElement } from 'ink';

/** A box that answers to the mouse. Coordinates count from its top left. */
export interface Hotspot {
  readonly element: DOMElement;
  /** A click on it begins a drag, which lasts until the button is released. */
  readonly draggable?: boolean | undefined;
  click(x: number, y: number): void;
  /** A drag has ended here. */
  drop?(x: number, y: number): void;
  hover?(x: number, y: number): void;
  /** The mouse has moved on to somewhere else. */
  leave?(): void;
}

interface Hit {
  readonly spot: Hotspot;
  readonly x: number;
  readonly y: number;
}

/** The parts of the screen that answer to the mouse, found where Ink laid them out. */
export class Hotspots {
  readonly #spots = new Set<Hotspot>();
  #hovered: Hotspot | undefined;

  /** Returns the way to remove it. */
  add(spot: Hotspot): () => void {
    this.#spots.add(spot);
    return () => this.#spots.delete(spot);
  }

  /** Where spots are nested, this is the innermost that takes this kind of event. */
  find(type: 'click' | 'drop' | 'hover', column: number, row: number): Hit | undefined {
    const hits = [...this.#spots].flatMap((spot) => {
      if (!spot[type]) return [];
      const box = measureElement(spot.element);
      const [x, y] = [column - box.x, row - box.y];
      return x >= 0 && y >= 0 && x < box.width && y < box.height ? { spot, x, y, width: box.width } : [];
    });
    return hits.sort((a, b) => a.width - b.width)[0];
  }

  hover(column: number, row: number): void {
    const hit = this.find('hover', column, row);
    if (this.#hovered?.element !== hit?.spot.element) this.#hovered?.leave?.();
    this.#hovered = hit?.spot;
    hit?.spot.hover?.(hit.x, hit.y);
  }
}
