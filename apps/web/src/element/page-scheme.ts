import type { LitElement, ReactiveController } from 'lit';

/** A canvas reads a colour in any notation. */
function measure(color: string): { dark: boolean; opaque: boolean } {
  const pixel = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  pixel.fillStyle = color;
  pixel.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = pixel.getImageData(0, 0, 1, 1).data;
  return { dark: 0.3 * red + 0.6 * green + 0.1 * blue < 128, opaque: alpha > 127 };
}

/** Behind a background that lets the page through, the page is taken to contrast with its own text. */
function schemeOn(background: string, pageText: string): 'light' | 'dark' {
  const { dark, opaque } = measure(background);
  return (opaque ? dark : !measure(pageText).dark) ? 'dark' : 'light';
}

/** Where a page sets `--noggin-background` and no theme, this picks the theme whose text reads on that background. */
export class PageScheme implements ReactiveController {
  readonly #element: LitElement;
  #system: MediaQueryList | undefined;
  #measured = '';

  constructor(element: LitElement) {
    this.#element = element;
  }

  hostConnected(): void {
    this.#system = matchMedia('(prefers-color-scheme: dark)');
    this.#system.addEventListener('change', this.hostUpdated);
  }

  hostDisconnected(): void {
    this.#system?.removeEventListener('change', this.hostUpdated);
  }

  readonly hostUpdated = (): void => {
    const frame = this.#element.renderRoot.querySelector<HTMLElement>('.frame');
    if (!frame) return;
    const own = getComputedStyle(this.#element);
    const follows =
      own.getPropertyValue('--noggin-background') && !this.#element.matches('[theme=light], [theme=dark]');
    const background = follows && getComputedStyle(frame).backgroundColor;
    const colors = background ? background + own.color : '';
    if (colors === this.#measured) return;
    this.#measured = colors;
    if (background) frame.dataset.scheme = schemeOn(background, own.color);
    else delete frame.dataset.scheme;
  };
}
