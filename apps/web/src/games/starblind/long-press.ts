const HOLD_MS = 450;

/** A right click or a finger held down. Safari on a phone has no event for the second, so it is timed here. */
export class LongPress {
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The press in hand has had its effect, so the click or menu that follows it must have none. */
  #used = false;

  /** For `pointerdown`. */
  start({ pointerType }: PointerEvent, held: () => void): void {
    this.cancel();
    this.#used = false;
    this.#timer = pointerType === 'mouse' ? undefined : setTimeout(() => this.#use(held), HOLD_MS);
  }

  /** For a pointer that is lifted or leaves. */
  readonly cancel = (): void => clearTimeout(this.#timer);

  /** For `contextmenu`, which Android also sends for a held finger. */
  menu(event: Event, held: () => void): void {
    event.preventDefault();
    const timed = this.#timer !== undefined;
    if (!timed || !this.#used) this.#use(held);
  }

  /** For `click`. One that comes from a key or a screen reader has no `detail`, and is never the end of a long press. */
  click({ detail }: MouseEvent, pressed: () => void): void {
    if (!detail || !this.#used) pressed();
  }

  #use(held: () => void): void {
    this.cancel();
    this.#used = true;
    held();
  }
}
