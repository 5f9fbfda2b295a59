import type { Game } from '../definition/game.ts';
import type { PlayedGame, Reviewer } from '../definition/review.ts';
import type { Applied } from '../definition/rules.ts';
import type { GameTypes } from '../definition/types.ts';
import type { Replayed } from '../match/record.ts';
import { enReview as words } from '../words/en-review.ts';

export function playedGame<T extends GameTypes>({ record, steps }: Replayed<T>): PlayedGame<T> {
  return { options: record.options, seed: record.seed, moves: record.moves, steps };
}

/** A game's own reviewer, or else one that only replays it, as its first seat saw it. */
export function reviewerOf<T extends GameTypes>(game: Game<T>): Reviewer<T> {
  return (
    game.reviewer ?? {
      analyse: () => ({
        next: () => ({ done: true, value: { summary: [words.noReview], moves: [], highlights: [] } }),
      }),
      scene({ steps }, index, motion) {
        const { state, events } = steps[index] as Applied<T>;
        const view = game.rules.view(state, 0);
        const sentences = index ? events.map((event) => game.narrate(event, view)) : [words.dealt];
        const scene = game.scene(view, game.controls.settle(view), motion);
        return { ...scene, status: sentences.filter(Boolean).join(' ') };
      },
    }
  );
}
