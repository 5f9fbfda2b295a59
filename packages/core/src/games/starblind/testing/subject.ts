import { feedback, randomCode } from '../code.ts';
import { allCodes } from '../hint.ts';

export const subject = {
  variants: [{ limit: 12 }, { stars: 2, colors: 3 }],
  move: (view, random) => ({ type: 'guess', code: randomCode(view, random) }),
  intent: (random) =>
    random.pick([
      { type: 'color', letter: random.pick([...'rgbx?']) },
      { type: 'point', index: random.below(8) - 2 },
      { type: 'submit' },
    ]),

  // A guess tells its bars, and the last guess of a game tells the code.
  changeSecret(state, _, move) {
    const { options, clues } = state;
    if (move && (clues?.length ?? 0) + 1 === options.limit) return undefined;
    const bars = (code) => move && JSON.stringify(feedback(code, move.code));
    const secret = allCodes(options).find(
      (code) => code !== state.secret && code !== clues?.last.guess && bars(code) === bars(state.secret),
    );
    return secret && { ...state, secret };
  },
};
