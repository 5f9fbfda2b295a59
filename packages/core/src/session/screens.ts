export type Screen = 'menu' | 'setup' | 'play' | 'pause' | 'result' | 'scores' | 'help';

/** Where a player may go from each screen. Starting a game leads to `play` from anywhere; its end leads to `result`. */
const EXITS: Readonly<Record<Screen, readonly Screen[]>> = {
  menu: ['setup', 'scores', 'help'],
  setup: ['menu', 'scores', 'help'],
  play: ['pause', 'help'],
  pause: ['setup', 'menu', 'scores', 'help'],
  result: ['setup', 'menu', 'scores', 'help'],
  scores: [],
  help: [],
};

/** These cover another screen and go back to it. */
const OVERLAYS: readonly Screen[] = ['pause', 'scores', 'help'];

/** The screen on show, last, after those that it covers. */
export type Screens = readonly Screen[];

export function topScreen(screens: Screens): Screen {
  return screens.at(-1) ?? 'menu';
}

/** The screens after going somewhere, or the same ones where there is no such way. */
export function navigate(screens: Screens, to: Screen | 'back'): Screens {
  if (to === 'back') return screens.length > 1 ? screens.slice(0, -1) : screens;
  if (!EXITS[topScreen(screens)].includes(to)) return screens;
  return OVERLAYS.includes(to) ? [...screens, to] : [to];
}

/** Where Esc and `?` lead from a screen. Letters are game input, so no other key changes screens. */
export function screenForKey(screen: Screen, key: string): Screen | 'back' | undefined {
  if (key === '?') return screen === 'help' ? 'back' : 'help';
  if (key !== 'Escape') return undefined;
  if (screen === 'play') return 'pause';
  return OVERLAYS.includes(screen) ? 'back' : 'menu';
}
