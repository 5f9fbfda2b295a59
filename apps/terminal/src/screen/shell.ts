import { type Game, InputError } from '@noggin/core';
import {
  characters,
  printable,
  type Scoreboard,
  type Screen,
  type Session,
  SetUp,
  scoreboards,
} from '@noggin/core/internal';
import type { Look } from '@noggin/visuals/text';
import type { Save } from '../storage/saves.ts';
import type { Visit } from '../visit.ts';
import { type Choice, choicesOf } from './choices.ts';
import { GAME_VIEWS } from './games/views.ts';
import { SetupForm } from './setup-form.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What an 80×24 window leaves for a frame. */
const SMALLEST: Size = { width: 79, height: 23 };

const STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  WheelUp: -1,
  ArrowDown: 1,
  WheelDown: 1,
  Tab: 1,
  ArrowLeft: -1,
  ArrowRight: 1,
};

/**
 * What the full-screen app holds beside the session: the focus, the form, the window's size.
 * It lives outside React so that keys which arrive together each act on the result of the one before.
 */
export class Shell {
  readonly session: Session;
  readonly look: Look;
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
  /** The last move, in words. */
  news = '';
  /** Counts changes, so that React can tell when to draw. */
  version = 0;
  readonly #visit: Visit;
  readonly #listeners = new Set<() => void>();
  #screen: Screen | undefined;
  #pausedForSize = false;

  constructor(visit: Visit, quit: () => void, message = '') {
    this.#visit = visit;
    this.session = visit.session;
    this.look = visit.look;
    this.quit = quit;
    this.message = message;
    this.session.subscribe((played) => {
      if (played) [this.news, this.page, this.message] = [played.text, 0, ''];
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
    try {
      action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.message = error.message;
    }
    this.#changed();
  }

  press(key: string): void {
    if (this.tooSmall) return;
    this.act(() => {
      const { match, screen } = this.session;
      const view = match && GAME_VIEWS[match.game.id];
      const meant = (screen === 'play' && view?.aliases?.[key]) || key;
      if (meant === 'PageUp' || meant === 'PageDown')
        this.page = Math.max(0, this.page + (meant === 'PageUp' ? 1 : -1));
      else if (screen === 'play') this.session.press(meant, match && view?.layout?.(match.scene, this.size));
      else if (!this.#pressOnChoices(key)) this.session.press(key);
    });
  }

  setUp(game: Game, options: object = { name: this.#visit.name() }): void {
    this.form = new SetupForm(new SetUp(game, options), (chosen, seed) =>
      this.session.start(game, chosen, seed),
    );
    this.session.go('setup');
  }

  resume(save: Save): void {
    this.#visit.resume(save).catch((error) =>
      this.act(() => {
        throw error;
      }),
    );
  }

  turnPage(step: number, pages: number): void {
    this.page = pages && (this.page + step + pages) % pages;
  }

  /** Returns whether the key was for the choices. */
  #pressOnChoices(key: string): boolean {
    const choices = choicesOf(this);
    const { activate, adjust, field } = choices[this.focus] as Choice;
    const step = STEPS[key];
    const sideways = key === 'ArrowLeft' || key === 'ArrowRight';
    if (step && sideways && adjust) adjust(step);
    else if (step && (!sideways || this.session.screen === 'result'))
      this.focus = (this.focus + step + choices.length) % choices.length;
    else if (field && key === 'Backspace') field.set(characters(field.text).slice(0, -1).join(''));
    else if (field && [...key].length === 1 && printable(key) === key) field.set(field.text + key);
    else if (key === 'Enter' || key === ' ') activate?.();
    else if (key === 'q' && this.session.screen === 'menu') this.quit();
    else return false;
    return true;
  }

  #changed(): void {
    const { screen, host, match } = this.session;
    if (screen !== this.#screen) {
      this.#screen = screen;
      this.focus = 0;
      this.page = 0;
      // Files are read on entering a screen that shows them, never for a frame.
      if (screen === 'menu') this.saves = this.#visit.saves();
      if (screen === 'scores') this.boards = scoreboards(host.archive.results());
      if (!match?.begun) this.news = '';
    }
    this.version++;
    for (const listener of this.#listeners) listener();
  }
}
