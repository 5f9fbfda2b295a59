import { pointer } from '../../../testing/play.ts';

export const subject = {
  variants: [{ grid: 3 }, { grid: 5 }],
  move: (view, random) => ({ type: 'tap', tile: random.below(view.grid ** 2), ms: random.below(3000) }),
  intent: (random) => pointer(random, 9),

  // `show` tells the next sequence, and a tap tells the tile that was due.
  changeSecret(state, _, move) {
    if (move?.type === 'show') return undefined;
    const told = move?.type === 'tap' ? state.round.taps : -1;
    const sequence = state.sequence.map((tile, index) => (index === told ? tile : (tile + 1) % 9));
    return { ...state, seed: `${state.seed}!`, sequence };
  },
};
