import type { GameTypes, Layout } from '@noggin/core';
import { PressGuard, type Screen, type Session } from '@noggin/core/session';
import type { LitElement, ReactiveController } from 'lit';
import { readKey } from './keyboard.ts';

/** The usual double-click time, and a finger's width in pixels. */
const DOUBLE_PRESS = { withinMs: 500, reach: 30 };

export interface InputOwner {
  /** Where the table's pieces are drawn, for the arrow keys. */
  layout(): Layout | undefined;
  /** Changes when the element itself asks or drops a question. */
  stage(): string;
  /** The player has pressed something. */
  pressed(): void;
}

/** Takes an element's keys and clicks to its session, and keeps the focus where the next key belongs. */
export class InputController<T extends GameTypes> implements ReactiveController {
  readonly #element: LitElement;
  readonly #session: Session<T>;
  readonly #owner: InputOwner;
  readonly #guard: PressGuard;
  #focusWasInside = false;
  /** A key has just been handled, so the page should scroll to whatever it moved. */
  #keyHandled = false;
  #screen: Screen;

  constructor(element: LitElement, session: Session<T>, owner: InputOwner) {
    this.#element = element;
    this.#session = session;
    this.#owner = owner;
    this.#guard = new PressGuard(
      session.environment.clock,
      () => `${session.stage} ${owner.stage()}`,
      DOUBLE_PRESS,
    );
    this.#screen = session.screen;
    element.addController(this);
  }

  hostConnected(): void {
    for (const type of ['keydown', 'click'] as const)
      this.#element.addEventListener(type, this.#dropDoublePress, true);
  }

  /** Runs before the buttons' own listeners, and stops the second half of a double press. */
  readonly #dropDoublePress = (event: KeyboardEvent | MouseEvent): void => {
    if (this.#isSlotted(event.target)) return;
    // A click without a pointer comes from a key that has been admitted, or from a screen reader.
    const admitted =
      'key' in event
        ? this.#guard.admits({ key: event.key, held: event.repeat })
        : !event.detail || this.#guard.admits({ key: 'Click', at: { x: event.clientX, y: event.clientY } });
    if (admitted) this.#owner.pressed();
    else {
      event.preventDefault();
      event.stopPropagation();
      this.#refocusTable(event);
    }
  };

  /** Passes a key to the session, unless the browser or a form control should have it. */
  readonly keydown = (event: KeyboardEvent): void => {
    const { screen, match } = this.#session;
    const tag = (event.target as Element).localName;
    const key = readKey(event, match?.game.controls.positional);
    const native =
      tag === 'input' || tag === 'select' || (tag === 'button' && (key === 'Enter' || key === ' '));
    // In a page's dialog, Esc pauses a game and then closes the dialog.
    const closes =
      key === 'Escape' && ['setup', 'pause', 'result'].includes(screen) && this.#element.closest('dialog');
    if (native || closes || this.#isSlotted(event.target) || event.ctrlKey || event.metaKey || event.altKey)
      return;
    // A held Esc or ? would flicker between two screens.
    const flickers = event.repeat && (key === 'Escape' || key === '?');
    if (flickers || this.#session.press(key, this.#owner.layout())) {
      event.preventDefault();
      this.#keyHandled = true;
      // The next key is for the table too, even if a button beside it had the focus.
      this.focusDefault();
    } else if (screen === 'play' && key === ' ') event.preventDefault();
  };

  readonly click = (event: MouseEvent): void => {
    if (!this.#isSlotted(event.target)) this.#refocusTable(event);
  };

  /** Focuses what the screen marks with `data-focus`: its table, its heading or its main button. */
  focusDefault(): void {
    this.#find('[data-focus]')?.focus({ preventScroll: true });
  }

  hostUpdate(): void {
    this.#focusWasInside = Boolean(this.#element.shadowRoot?.activeElement);
  }

  /** Keeps the focus inside when what held it is removed, moves it with the cursor, and scrolls it into view. */
  hostUpdated(): void {
    const { screen } = this.#session;
    const focused = this.#element.shadowRoot?.activeElement;
    // The pieces marked `data-roving` share one tab stop, which moves with the game's cursor.
    const lost = !focused || focused.hasAttribute('data-roving');
    if (this.#focusWasInside && lost) this.focusDefault();
    const newScreen = screen !== this.#screen;
    if (this.#focusWasInside && newScreen)
      this.#element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    if (this.#focusWasInside && (this.#keyHandled || newScreen))
      (this.#find(':focus [data-aimed]') ?? this.#find(':focus'))?.scrollIntoView({ block: 'nearest' });
    this.#keyHandled = false;
    this.#screen = screen;
  }

  /** After a click or a tap, Enter belongs to the table and not to the button that was pressed. */
  #refocusTable({ detail }: UIEvent): void {
    if (detail && this.#session.screen === 'play') this.focusDefault();
  }

  /** What the page has put in the header keeps its own keys, clicks and focus. */
  #isSlotted(target: EventTarget | null): boolean {
    return target !== this.#element && this.#element.contains(target as Node);
  }

  #find(selector: string): HTMLElement | null {
    return this.#element.renderRoot.querySelector(selector);
  }
}
