import { pointer } from '../../../testing/play.ts';
import { faceDownCards } from '../table.ts';

export const subject = {
  variants: [{ cards: 8 }, { cards: 6, players: 1 }, { cards: 12, players: 'A,bot:sharp,bot:forgetful' }],
  move: (view, random) => ({ type: 'flip', card: random.pick(faceDownCards(view)) }),
  intent: (random) => pointer(random, 12),

  // A flip tells the face of its own card.
  changeSecret: (state, _, move) => ({
    ...state,
    deal: state.deal.map((card, index) =>
      index === move?.card ? card : { ...card, face: (card.face + 1) % 26 },
    ),
  }),
};
