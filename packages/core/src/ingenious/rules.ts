import { Random } from '../common/random.ts';
import type { Rules, Standing } from '../match/game.ts';
import { winnerHeadline } from '../match/standings.ts';
import { cellOf, colorOf, toPlacement, toScore } from './engine/codes.ts';
import { applyMove, type IngeniousMove } from './engine/moves.ts';
import { Position, rankingOrder, type Seat } from './engine/position.ts';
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

function standing({ score, forfeit }: Seat, place: number): Standing {
  if (forfeit !== undefined) return { place, text: `forfeit. ${forfeit}` };
  const [lowest, ...rest] = score.toSorted((a, b) => a - b);
  return { place, text: `lowest ${lowest}, then ${rest.join(' ')}`, order: rankingOrder(score) };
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
    return refused
      ? { refused }
      : { state: { ...state, position }, events: [describeMove(move, state.position, position)] };
  },

  view: ({ position, players }, seat) => viewOf(position, players, seat),

  turn: ({ position }) => (position.phase === 'over' ? undefined : position.turn),

  outcome({ position, players }) {
    if (position.phase !== 'over') return undefined;
    const places = position.places();
    return {
      headline: winnerHeadline(players, places),
      board: `${position.rules}, ${players.length} players`,
      standings: position.seats.map((seat, index) => standing(seat, places[index] ?? 1)),
    };
  },
};
