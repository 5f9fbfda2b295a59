/** In em of the element's font. */
const LARGEST = 2.6;
const SMALLEST = 0.6;
const STEP = 0.92;

/** The text and the size that each label was last fitted to. */
const fitted = new WeakMap<Element, string>();

function overflows({ scrollWidth, clientWidth, scrollHeight, clientHeight }: Element): boolean {
  return scrollWidth > clientWidth || scrollHeight > clientHeight;
}

/** Returns whether any size fits. */
function shrink(label: HTMLElement): boolean {
  for (let size = LARGEST; size >= SMALLEST; size *= STEP) {
    label.style.setProperty('--size', `${size}em`);
    if (!overflows(label)) return true;
  }
  return false;
}

/**
 * Gives each label the largest font in which all of it shows. If no size holds its words whole, they are broken or, on
 * a card that has a close-up, the label is cut short.
 */
export function fitLabels(root: ParentNode): void {
  for (const label of root.querySelectorAll<HTMLElement>('.label')) {
    const lastResort = label.closest('.cards') && root.querySelector('.close-up') ? 'cut' : 'broken';
    const key = `${label.clientWidth} ${label.clientHeight} ${lastResort} ${label.textContent}`;
    if (fitted.get(label) === key) continue;
    fitted.set(label, key);
    label.dataset.words = 'whole';
    if (shrink(label)) continue;
    label.dataset.words = lastResort;
    if (lastResort === 'broken') shrink(label);
  }
}
