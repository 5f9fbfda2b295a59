// What a choice leads to in one imagined deal.
import type { Choice, Position } from '../../engine/position.ts';
import { results } from './evaluation.ts';
import { allPlacements, promising, rate } from './policy.ts';

/** How many spaces a player in a trial weighs. */
const WIDTH = 10;
/** With so few spaces left, a trial goes on to the end of the game. */
const ENDGAME_SPACES = 14;
/** With so few, every line of play is searched. One more can cost 24 times as much. */
const EXACT_SPACES = 3;

// What a glance at all placements and a position of the exact search cost, where one look of the network is 1.
const GLANCE_WORK = 2;
const EXACT_WORK = 0.4;

export function isEndgame({ board }: Position): boolean {
  return board.spaces <= ENDGAME_SPACES;
}

export class Trials {
  /** Counts positions and not time, so that a search ends alike on every machine. */
  work = 0;

  /** Each seat's chance of winning, once all have played on to the chooser's next turn or, in the endgame, to the end. */
  play(deal: Position, choice: Choice): readonly number[] {
    const game = deal.after(choice);
    this.work++;
    while (game.board.spaces > EXACT_SPACES && game.phase !== 'over') {
      if (game.phase === 'swap') {
        game.decideSwap(true);
        continue;
      }
      const best = rate(game, promising(game, WIDTH, 'spaces'))[0]!;
      this.work += GLANCE_WORK + WIDTH * (game.seats.length - 1);
      if (game.turn === deal.turn && !game.onBonus && !isEndgame(game)) return best.chances;
      game.place(best.code);
    }
    return this.#solve(game);
  }

  /** The results if all see every tile, and each does the best for themselves. */
  #solve(game: Position): readonly number[] {
    if (game.phase === 'over') return results(game);
    let best: readonly number[] | undefined;
    for (const choice of game.phase === 'swap' ? [true, false] : allPlacements(game)) {
      this.work += EXACT_WORK;
      const outcome = this.#solve(game.after(choice));
      if (!best || outcome[game.turn]! > best[game.turn]!) best = outcome;
      if (best[game.turn] === 1) break;
    }
    return best!;
  }
}
