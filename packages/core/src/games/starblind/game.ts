import { InputError } from '../../common/errors.ts';
import type { Game } from '../../definition/game.ts';
import { numberSetting } from '../../match/options.ts';
import { readCode } from './code.ts';
import { controls } from './controls.ts';
import { suggestGuess } from './hint.ts';
import { rules } from './rules.ts';
import { animate, scene } from './scene.ts';
import { describeClue } from './text.ts';
import type { StarBlindTypes } from './types.ts';

export const starblind: Game<StarBlindTypes> = {
  id: 'starblind',
  title: 'StarBlind',
  tagline: 'Break a code of coloured stars.',
  help: [
    'The computer hides a row of coloured stars, and colours may repeat. Find the row in as few guesses as you can.',
    'A guess earns a green bar for each star right in colour and place, then a yellow bar for each further star right in colour only.',
  ],
  settings: [
    numberSetting('stars', 'Stars', 2, 8, 4),
    numberSetting('colors', 'Colours', 2, 8, 6),
    { ...numberSetting('limit', 'Guess limit', 0, 99, 0), describe: (limit) => `${limit || 'none'}` },
  ],
  seating: { min: 1, max: 1, usual: 1, bots: [] },
  clocked: true,
  rules,
  controls,
  hints: {
    think: (view) => ({ type: 'guess', code: suggestGuess(view, view.clues) }),
    offer: (_, { code }) => ({
      controls: { draft: [...code], cursor: code.length },
      notice: `Hint: try ${code}.`,
    }),
  },
  completeOptions(options, input) {
    if (input.secret === undefined) return options;
    const secret = readCode(String(input.secret), options);
    if (typeof secret !== 'string') throw new InputError(`The secret can't be used. ${secret.refused}`);
    return { ...options, secret };
  },
  animate,
  narrate: ({ clue }) => describeClue(clue),
  scene,
};
