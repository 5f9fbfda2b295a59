import { easeOut } from '../timeline/easing.ts';
import { tween } from '../timeline/timeline.ts';
import { navigate, type Screen, type Screens, topScreen } from './screens.ts';

const ENTRANCE_MS = 220;

/** The screen on show, with those that it covers and its animation on the way in. */
export class ScreenStack {
  readonly #home: Screen;
  readonly #entrance = tween({ from: 0, to: 1, duration: ENTRANCE_MS, easing: easeOut });
  #screens: Screens;
  #ageMs = ENTRANCE_MS;

  constructor(home: Screen) {
    this.#home = home;
    this.#screens = [home];
  }

  get top(): Screen {
    return topScreen(this.#screens);
  }

  get base(): Screen {
    return this.#screens[0] ?? this.#home;
  }

  get entrance(): number {
    return this.#entrance.sample(this.#ageMs);
  }

  get entering(): boolean {
    return this.#ageMs < ENTRANCE_MS;
  }

  /** The screens that going somewhere would lead to, if there is such a way. The menu stands for the app's home. */
  route(to: Screen | 'back'): Screens | undefined {
    const screens = navigate(this.#screens, to === 'menu' ? this.#home : to);
    return screens === this.#screens ? undefined : screens;
  }

  show(screens: Screens): void {
    this.#screens = screens;
    this.#ageMs = 0;
  }

  advance(ms: number): void {
    this.#ageMs += ms;
  }

  skipEntrance(): void {
    this.#ageMs = ENTRANCE_MS;
  }
}
