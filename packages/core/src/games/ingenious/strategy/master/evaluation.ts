import type { Position } from '../../engine/position.ts';
import { DESCRIPTION_SIZE, describe } from './features.ts';
import { oddsAgainst } from './network.ts';
import { survey } from './survey.ts';

const features = new Float64Array(DESCRIPTION_SIZE);

/** By seat, at the end of a game: 1 for a win, a share of that for a shared win, and otherwise 0. */
export function results(position: Position): number[] {
  return asShares(position.places().map((place) => Number(place === 1)));
}

/** Each seat's chance of winning, as a seat sees it that has just placed a tile and not yet drawn. */
export function chances(position: Position, seat: number): number[] {
  if (position.phase === 'over') return results(position);
  const usable = survey(position.board);
  const odds = position.seats.map(({ forfeit }, rival) => {
    if (rival === seat) return 1;
    if (forfeit !== undefined) return 0;
    describe(position, usable, seat, rival, features);
    return oddsAgainst(features);
  });
  return asShares(odds);
}

export function asShares(amounts: readonly number[]): number[] {
  const total = amounts.reduce((sum, each) => sum + each);
  return amounts.map((each) => each / total);
}

/** Gives a function that shows the position after any placement, before the draw. Each call reuses one copy. */
export function previewer(position: Position): (code: number) => Position {
  const { board, turn, player, bonus, placed } = position;
  const trial = position.clone();
  // With an empty bag nothing is drawn, so no placement is judged by a tile that its player has yet to see.
  trial.bag = [];
  return (code) => {
    trial.board.copyFrom(board);
    trial.seats[turn] = { ...player, score: player.score.slice(), hand: player.hand.slice() };
    if (trial.placed.length > placed.length) trial.placed.pop();
    trial.turn = turn;
    trial.bonus = bonus;
    trial.phase = 'place';
    trial.place(code);
    return trial;
  };
}
