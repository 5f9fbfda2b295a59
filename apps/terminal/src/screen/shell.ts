import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import { type Game, InputError } from '@noggin/core';
import { printable } from '@noggin/core/common/errors';
import { characters } from '@noggin/core/common/text';
import { PressGuard, type Screen, type Session, SetUp } from '@noggin/core/session';
import { type Save, type Scoreboard, scoreboards } from '@noggin/core/storage';
import type { PlayContext } from '../play-context.ts';
import { type Choice, choicesOf } from './choices.ts';
import { GAME_VIEWS } from './games/views.ts';
import { usKey } from './layouts.ts';
import { SetupForm } from './setup-form.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What an 80×24 window leaves for a frame. */
const SMALLEST: Size = { width: 79, height: 23 };

/** A terminal doesn't say that a key is held, so the time covers the wait for its first repeat. The reach is in characters. */
const DOUBLE_PRESS = { withinMs: 700, reach: 2 };

const STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  WheelUp: -1,
  ArrowDown: 1,
  WheelDown: 1,
  Tab: 1,
  'Shift+Tab': -1,
  ArrowLeft: -1,
  ArrowRight: 1,
};

/**
 * What the full-screen app holds beside the session: the focus, the form, the window's size.
 * It lives outside React so that keys which arrive together each act on the result of the one before.
 */
export class Shell {
  readonly session: Session;
  readonly capabilities: TerminalCapabilities;
  readonly quit: () => void;
  size: Size = SMALLEST;
  focus = 0;
  /** The scoreboard on show, or how far a long list is scrolled back. */
  page = 0;
  form: SetupForm | undefined;
  saves: readonly Save[] = [];
  boards: readonly Scoreboard[] = [];
  /** Shown until the next key. */
  message: string;
  /** Counts changes, so that React can tell when to draw. */
  version = 0;
  readonly guard: PressGuard;
  readonly #context: PlayContext;
  readonly #listeners = new Set<() => void>();
  #screen: Screen | undefined;
  #remark: string;
  /** The save that waits for a yes. */
  #discarding: Save | undefined;
  #pausedForSize = false;

  constructor(context: PlayContext, quit: () => void, message = '') {
    this.#context = context;
    this.session = context.session;
    this.capabilities = context.capabilities;
    this.quit = quit;
    this.guard = new PressGuard(this.session.environment.clock, () => this.session.stage, DOUBLE_PRESS);
    this.#remark = this.session.remark;
    this.message = message || this.#remark;
    this.session.subscribe((played) => {
      if (played) [this.page, this.message] = [0, ''];
      this.#changed();
    });
    this.#changed();
  }

  get tooSmall(): boolean {
    return this.size.width < SMALLEST.width || this.size.height < SMALLEST.height;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  resize(size: Size): void {
    this.size = size;
    if (this.tooSmall && this.session.screen === 'play') {
      this.#pausedForSize = true;
      this.session.go('pause');
    } else if (!this.tooSmall && this.#pausedForSize) {
      this.#pausedForSize = false;
      this.session.go('back');
    }
  }

  /** Runs what a key or a click asks for. Bad input becomes a message. */
  act(action: () => void): void {
    this.message = '';
    this.#discarding = undefined;
    try {
      action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.message = error.message;
    }
    this.#changed();
  }

  /** Moves the focus as a passing mouse does, which is no answer to a message. */
  hover(focus: number): void {
    this.focus = focus;
    this.#changed();
  }

  press(key: string): void {
    if (this.tooSmall) return;
    const discarding = this.#discarding;
    this.act(() => {
      if (discarding) {
        if (usKey(key).toLowerCase() === 'y') this.#discard(discarding);
        return;
      }
      const { match, screen } = this.session;
      const view = match && GAME_VIEWS[match.game.id as keyof typeof GAME_VIEWS];
      const meant = (screen === 'play' && (view?.aliases?.[key] ?? usKey(key))) || key;
      if ((meant === 'PageUp' || meant === 'PageDown') && screen !== 'menu')
        this.page = Math.max(0, this.page + (meant === 'PageUp' ? 1 : -1));
      else if (screen === 'play') this.session.press(meant, match && view?.layout?.(match.scene, this.size));
      else if (!this.#pressOnChoices(key)) this.session.press(key);
    });
  }

  setUp(game: Game, options: object = this.#context.options(game)): void {
    this.form = new SetupForm(
      new SetUp(game, options, this.session.environment.archive.names),
      (chosen, seed) => this.session.start(game, chosen, seed),
    );
    this.session.go('setup');
  }

  resume(save: Save): void {
    this.#context.resume(save).catch((error) =>
      this.act(() => {
        throw error;
      }),
    );
  }

  askToDiscard(save: Save): void {
    this.#discarding = save;
    this.message = 'Press Y to discard this game for good, or any other key to keep it.';
  }

  turnPage(step: number, pages: number): void {
    this.page = pages && (this.page + step + pages) % pages;
  }

  #discard(save: Save): void {
    this.session.environment.archive.discard(save);
    this.saves = this.#context.saves();
    [this.focus, this.page] = [0, 0];
  }

  /** Returns whether the key was for the choices. */
  #pressOnChoices(key: string): boolean {
    const choices = choicesOf(this);
    const { activate, adjust, field, remove } = choices[this.focus] as Choice;
    const step = STEPS[key];
    const sideways = key === 'ArrowLeft' || key === 'ArrowRight';
    if (step && sideways && adjust) adjust(step);
    else if (step && (!sideways || this.session.screen === 'result'))
      this.focus = (this.focus + step + choices.length) % choices.length;
    else if (field && key === 'Backspace') field.set(characters(field.text).slice(0, -1).join(''));
    else if (field && [...key].length === 1 && printable(key) === key) field.set(field.text + key);
    else if (key === 'Enter' || key === ' ') activate?.();
    else if (remove && (key === 'Delete' || key === 'Backspace')) remove();
    else if (usKey(key) === 'q' && this.session.screen === 'menu') this.quit();
    else return false;
    return true;
  }

  #changed(): void {
    const { screen, environment, remark } = this.session;
    if (remark !== this.#remark) this.message = remark;
    this.#remark = remark;
    if (screen !== this.#screen) {
      this.#screen = screen;
      this.focus = 0;
      this.page = 0;
      // Files are read on entering a screen that shows them, never for a frame.
      if (screen === 'menu') this.saves = this.#context.saves();
      if (screen === 'scores') this.boards = scoreboards(environment.archive.results());
    }
    this.version++;
    for (const listener of this.#listeners) listener();
  }
}
