import { Random } from '../../common/random.ts';
import type { Rules } from '../../definition/game.ts';
import { cellOf, colorOf, toPlacement, toScore } from './engine/codes.ts';
import { applyMove, type IngeniousMove } from './engine/moves.ts';
import { Position, type Seat } from './engine/position.ts';
import { outcomeOf } from './outcome.ts';
import { eventsSince } from './turns.ts';
import type { IngeniousTypes } from './types.ts';
import { viewOf } from './view.ts';

function describeMove(move: IngeniousMove, before: Position, after: Position): IngeniousTypes['event'] {
  const seat = before.turn;
  const player = after.seats[seat] as Seat;
  if (move.type === 'forfeit') return { type: 'forfeited', seat, reason: player.forfeit ?? '' };
  if (move.type !== 'place') return { type: move.type === 'swap' ? 'swapped' : 'kept', seat };
  const code = after.placed.at(-1) ?? 0;
  return {
    type: 'placed',
    seat,
    placement: toPlacement(code),
    lines: [0, 1].flatMap((half) => before.board.lines(cellOf(code, half), colorOf(code, half))),
    before: toScore(before.player.score),
    after: toScore(player.score),
  };
}

/** The immutable face of `Position`. */
export const rules: Rules<IngeniousTypes> = {
  setup: ({ rules, players }, seed) => ({
    players,
    position: Position.deal(rules, players.length, Random.fromSeed(seed)),
  }),

  apply(state, move) {
    const position = state.position.clone();
    const refused = applyMove(position, move);
    if (refused) return { refused };
    const events = [describeMove(move, state.position, position)];
    return { state: { ...state, position, events: [...(state.events ?? []), ...events] }, events };
  },

  view: ({ position, players, events = [] }, seat) => ({
    ...viewOf(position, players, seat),
    recent: eventsSince(events, seat),
  }),

  turn: ({ position }) => (position.phase === 'over' ? undefined : position.turn),

  outcome: ({ position, players }) => (position.phase === 'over' ? outcomeOf(position, players) : undefined),
};
