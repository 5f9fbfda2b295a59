import { Random } from '../common/random.ts';
import { toPlacement } from '../games/ingenious/engine/codes.ts';
import { bestPlacement } from '../games/ingenious/engine/placements.ts';
import { ingenious } from '../games/ingenious/game.ts';
import { positionOf } from '../games/ingenious/view.ts';
import { pairs } from '../games/pairs/game.ts';
import { faceDownCards } from '../games/pairs/table.ts';
import { remember } from '../games/remember/game.ts';
import { randomCode } from '../games/starblind/code.ts';
import { starblind } from '../games/starblind/game.ts';
import { Match } from '../match/match.ts';

const pointer = (random, count) => ({
  type: random.pick(['point', 'pick']),
  index: random.below(count + 4) - 2,
});

/** What the conformance suite needs from a game: options to try, a random move and intent, and a change of secret. */
export const SUBJECTS = [
  {
    game: starblind,
    variants: [{ limit: 12 }, { stars: 2, colors: 3 }],
    move: (view, random) => ({ type: 'guess', code: randomCode(view, random) }),
    intent: (random) =>
      random.pick([
        { type: 'color', letter: random.pick([...'rgbx?']) },
        { type: 'point', index: random.below(8) - 2 },
        { type: 'submit' },
      ]),
    changeSecret: (state) => ({
      ...state,
      secret: state.secret.replace(/^./, (first) => (first === 'K' ? 'W' : 'K')),
    }),
  },
  {
    game: pairs,
    variants: [{ cards: 8 }, { cards: 6, players: 1 }, { cards: 12, players: 'A,bot:sharp,bot:forgetful' }],
    move: (view, random) => ({ type: 'flip', card: random.pick(faceDownCards(view)) }),
    intent: (random) => pointer(random, 12),
    changeSecret: (state) => ({
      ...state,
      deal: state.deal.map((card) => ({ ...card, face: (card.face + 1) % 26 })),
    }),
  },
  {
    game: remember,
    variants: [{ grid: 3 }, { grid: 5 }],
    move: (view, random) => ({ type: 'tap', tile: random.below(view.grid ** 2), ms: random.below(3000) }),
    intent: (random) => pointer(random, 9),
    changeSecret: (state) => ({
      ...state,
      seed: `${state.seed}!`,
      sequence: state.sequence.map((tile) => (tile + 1) % 9),
    }),
  },
  {
    game: ingenious,
    variants: [{}, { players: 'A,B,bot:greedy', rules: 'contact' }],
    move: (view, random) =>
      view.phase === 'swap'
        ? { type: random.pick(['swap', 'keep']) }
        : {
            type: 'place',
            ...toPlacement(
              bestPlacement(
                positionOf(view),
                () => 0,
                () => random.next(),
              ),
            ),
          },
    intent: (random) =>
      random.pick([pointer(random, 127), { type: 'choose', tile: random.below(9) - 1 }, { type: 'uncover' }]),
    changeSecret(state) {
      const position = state.position.clone();
      position.random = Random.fromSeed('other');
      for (const seat of position.seats.slice(1))
        seat.hand = seat.hand.map((tile) => position.bag.unshift(tile) && position.bag.pop());
      return { ...state, position };
    },
  },
];

/** Makes the next move, whoever's it is, with no wait. */
export function step(match, subject, random) {
  while (match.think());
  if (match.skipWait()) return;
  const refusal = match.play(subject.move(match.view, random));
  if (refusal) throw new Error(refusal.refused);
}

export function playOut(subject, options, seed, moves = 5000) {
  const match = Match.start(subject.game, options, seed);
  const random = Random.fromSeed(`moves ${seed}`);
  for (let made = 0; made < moves && !match.outcome; made++) step(match, subject, random);
  return match;
}

export function snapshot({ record, view, scene, outcome, notice, wakeInMs, paused }) {
  return { record, view, scene, outcome, notice, wakeInMs, paused };
}
