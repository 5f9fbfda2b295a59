import type { Game } from '../../definition/game.ts';
import { numberSetting } from '../../match/options.ts';
import { controls } from './controls.ts';
import { rules } from './rules.ts';
import { animate, scene } from './scene.ts';
import { narrate } from './text.ts';
import type { RememberTypes } from './types.ts';

export const remember: Game<RememberTypes> = {
  id: 'remember',
  title: 'Remember Me',
  tagline: 'Repeat the blinking tiles, fast.',
  help: [
    'Tiles blink one after another. Pick them in the same order. Every round you clear brings a new sequence, one tile longer.',
    'A quick pick is worth 20 points and a slow one 5. They count once the round is cleared. A wrong tile costs one of your three lives.',
  ],
  settings: [{ ...numberSetting('grid', 'Grid', 3, 5, 4), describe: (width) => `${width} by ${width}` }],
  dealSettings: ['grid'],
  seating: { min: 1, max: 1, usual: 1, bots: [] },
  rules,
  controls,
  animate,
  narrate,
  scene,
};
