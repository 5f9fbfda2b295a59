import type { Position } from '../../engine/position.ts';
import { DESCRIPTION_SIZE, describe } from './features.ts';
import { oddsAgainst } from './network.ts';
import { survey } from './survey.ts';

const features = new Float64Array(DESCRIPTION_SIZE);

/** By seat, at the end of a game: 1 for a win, a share of that for a shared win, and otherwise 0. */
export function results(position: Position): number[] {
  const places = position.places();
  const winners = places.filter((place) => place === 1).length;
  return places.map((place) => (place === 1 ? 1 / winners : 0));
}

/** The chance that a seat wins, when it has just placed a tile and not yet drawn. */
export function winChance(position: Position, seat: number): number {
  if (position.phase === 'over') return results(position)[seat]!;
  const usable = survey(position.board);
  let odds = 0;
  for (let rival = 0; rival < position.seats.length; rival++) {
    if (rival === seat || position.seats[rival]!.forfeit !== undefined) continue;
    describe(position, usable, seat, rival, features);
    odds += oddsAgainst(features);
  }
  return 1 / (1 + odds);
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
