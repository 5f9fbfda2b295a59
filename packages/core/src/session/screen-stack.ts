import { easeOut } from '../timeline/easing.ts';
import { tween } from '../timeline/timeline.ts';
import { Celebration } from './celebration.ts';
import { navigate, type Screen, type Screens, topScreen } from './screens.ts';

const ENTRANCE_MS = 220;

/** The screen on show, with those that it covers, its animation on the way in and any confetti over it. */
export class ScreenStack {
  readonly celebration = new Celebration();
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

  get animating(): boolean {
    return this.#ageMs < ENTRANCE_MS || this.celebration.playing;
  }

  /** The screens that going somewhere would lead to, if there is such a way. The menu stands for the app's home. */
  route(to: Screen | 'back'): Screens | undefined {
    const screens = navigate(this.#screens, to === 'menu' ? this.#home : to);
    return screens === this.#screens ? undefined : screens;
  }

  show(screens: Screens): void {
    this.#screens = screens;
    this.#ageMs = 0;
    if (this.top !== 'result') this.celebration.stop();
  }

  advance(ms: number): void {
    this.#ageMs += ms;
    this.celebration.advance(ms);
  }

  skipAnimation(): void {
    this.#ageMs = ENTRANCE_MS;
    this.celebration.stop();
  }
}
