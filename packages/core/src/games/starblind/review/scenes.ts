import { toArray } from '../../../common/linked-list.ts';
import { type Motion, still } from '../../../definition/animation.ts';
import type { PlayedGame, Reviewer } from '../../../definition/review.ts';
import type { Applied } from '../../../definition/rules.ts';
import type { Clue } from '../code.ts';
import { isOver } from '../rules.ts';
import { scene, star } from '../scene.ts';
import type { StarBlindScene } from '../scene-types.ts';
import type { StarBlindTypes } from '../types.ts';
import type { StarBlindWords } from '../words/en.ts';
import { rulesOut } from './judge.ts';

type Played = PlayedGame<StarBlindTypes>;

export function cluesAt({ steps }: Played, guesses: number): Clue[] {
  return toArray(steps[guesses]?.state.clues);
}

/** The index of the clue that the review holds against the last guess: the same guess, or the first that rules it out. */
function contradictedRow(clues: readonly Clue[]): number | undefined {
  const last = clues.at(-1);
  if (!last) return undefined;
  const same = clues.findIndex(({ guess }) => guess === last.guess);
  const row = same < clues.length - 1 ? same : clues.findIndex((clue) => rulesOut(clue, last.guess));
  return row >= 0 && row < clues.length - 1 ? row : undefined;
}

export function replayScenes(words: StarBlindWords): Pick<Reviewer<StarBlindTypes>, 'scene' | 'betterScene'> {
  const { captions } = words.review;
  const sceneOf = scene(words);

  /** The code lies open throughout, unless the game can still go on. */
  function board(game: Played, clues: readonly Clue[], motion: Motion): StarBlindScene {
    const { state } = game.steps.at(-1) as Applied<StarBlindTypes>;
    const view = { ...game.options, clues, secret: isOver(state) ? state.secret : undefined };
    return sceneOf(view, { draft: Array(view.stars).fill(''), cursor: -1 }, motion);
  }

  return {
    scene(game, index, motion) {
      const clues = cluesAt(game, index);
      const last = clues.at(-1);
      const caption = last?.green === game.options.stars ? captions.won : captions.guessed;
      return {
        ...board(game, clues, motion),
        status: last ? caption(last) : captions.start(game.options),
        contradicted: contradictedRow(clues),
      };
    },

    betterScene(game, { move, better }) {
      const before = board(game, cluesAt(game, move - 1), still);
      const code = better?.code ?? '';
      const row = { stars: [...code].map(star), bars: [], text: captions.betterRow, possible: undefined };
      return { ...before, rows: [...before.rows, row], status: captions.better(code) };
    },
  };
}
