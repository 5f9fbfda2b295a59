// What a review says of one move.
import type { MoveReview, PlayedGame } from '../../../definition/review.ts';
import { nameAt } from '../../../match/players.ts';
import { toPlacement } from '../engine/codes.ts';
import { choiceOf, type IngeniousMove, moveOf } from '../engine/moves.ts';
import type { Choice } from '../engine/position.ts';
import type { IngeniousTypes } from '../types.ts';
import type { IngeniousWords } from '../words/en.ts';
import type { Slip } from '../words/en-review.ts';
import { judge, type Sliced } from './judge.ts';
import { placementReason, swapReason } from './reasons.ts';

type State = IngeniousTypes['state'];

export interface ReviewedMove extends MoveReview<IngeniousTypes> {
  readonly values: {
    /** Each seat's chance of winning before the move, as its player could know it. */
    readonly chances: readonly number[];
    readonly loss: number;
  };
  /** Names a mistake in a few words. */
  readonly label?: string;
}

export function stateAfter({ steps }: PlayedGame<IngeniousTypes>, moves: number): State {
  return steps[moves]?.state as State;
}

function explain(
  { position, players }: State,
  played: Choice,
  better: Choice,
  slip: Slip,
  words: IngeniousWords,
): Pick<ReviewedMove, 'better' | 'text'> {
  const { reasons, betterPlacement, betterToSwap, betterToKeep } = words.review;
  if (typeof better === 'boolean') {
    const verdict = better ? betterToSwap(slip) : betterToKeep(slip);
    return {
      better: moveOf(better),
      text: `${verdict} ${swapReason(position, better, reasons)}`,
    };
  }
  const placement = toPlacement(better);
  const reason = placementReason(position, { better, played: played as number }, players, reasons);
  return {
    better: moveOf(better),
    text: `${betterPlacement(slip, words.placement(placement))} ${reason}`,
  };
}

/** Reviews the move with this number, from the state before it. */
export function* reviewMove(
  game: PlayedGame<IngeniousTypes>,
  move: number,
  words: IngeniousWords,
): Sliced<ReviewedMove> {
  const state = stateAfter(game, move - 1);
  const { position, players } = state;
  const seat = position.turn;
  const played = choiceOf(game.moves[move - 1] as IngeniousMove, players.length);
  const { chances, mistake } = yield* judge(position, players, played);
  if (played === undefined || !mistake) return { move, seat, text: '', values: { chances, loss: 0 } };

  const { better, loss } = mistake;
  const slip = { move, name: nameAt(players, seat), cost: loss };
  return {
    move,
    seat,
    values: { chances, loss },
    label: words.review.highlight(slip),
    ...explain(state, played, better, slip, words),
  };
}
