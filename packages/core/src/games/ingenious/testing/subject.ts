import { Random } from '../../../common/random.ts';
import { pointer } from '../../../testing/play.ts';
import { colorCode, tileCode, toPlacement } from '../engine/codes.ts';
import { applyMove } from '../engine/moves.ts';
import { bestPlacement } from '../engine/placements.ts';
import { positionOf } from '../view.ts';

function phaseAfter(position, move) {
  const next = position.clone();
  applyMove(next, move);
  return next.phase;
}

export const subject = {
  variants: [{}, { players: 'A,B,bot:greedy', rules: 'contact' }],
  move(view, random) {
    if (view.phase === 'swap') return { type: random.pick(['swap', 'keep']) };
    const code = bestPlacement(
      positionOf(view),
      () => 0,
      () => random.next(),
    );
    return { type: 'place', ...toPlacement(code) };
  },
  intent: (random) =>
    random.pick([pointer(random, 127), { type: 'choose', tile: random.below(9) - 1 }, { type: 'uncover' }]),

  // A placement tells its tile, and whether its player may then swap. A seat's own move tells it what it draws.
  changeSecret(state, viewer, move) {
    const position = state.position.clone();
    const placed = move?.type === 'place' ? tileCode(colorCode(move.c0), colorCode(move.c1)) : undefined;
    position.seats.forEach((seat, index) => {
      if (index === viewer) return;
      seat.hand = seat.hand.map((tile) =>
        tile === placed ? tile : tileCode(tile >> 3, ((tile & 7) + 1) % 6),
      );
    });
    if (!move || position.turn !== viewer) {
      position.random = Random.fromSeed('other');
      position.bag.reverse();
    }
    if (move && phaseAfter(position, move) !== phaseAfter(state.position, move)) return undefined;
    return { ...state, position };
  },
};
